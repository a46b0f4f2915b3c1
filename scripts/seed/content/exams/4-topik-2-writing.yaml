name:
  vi: Luyện viết TOPIK II (câu 51–54)
  en: TOPIK II writing practice (51–54)
  ko: TOPIK II 쓰기 연습 (51~54번)
description:
  vi: Riêng phần viết của TOPIK II, gồm bốn câu trong 50 phút. Câu 51 và 52 được chấm tự động theo danh sách đáp án. Câu 53 và 54 tạm tính 0 điểm cho đến khi giáo viên chấm; trong lúc chờ, bạn có thể tự chấm theo tiêu chí và bài mẫu. Đây là đề luyện tập, và điểm của một phần thi không cho biết cấp TOPIK của bạn.
  en: The writing section of TOPIK II alone, four questions in 50 minutes. Questions 51 and 52 are marked against a list of answers. Questions 53 and 54 count 0 until a teacher marks them; meanwhile you can score yourself with the rubric and model answer. This is a practice paper, and one section cannot tell you your TOPIK level.
  ko: TOPIK II 쓰기 영역 네 문항을 50분 동안 풉니다. 51번과 52번은 자동으로 채점되고, 53번과 54번은 선생님이 채점할 때까지 0점으로 계산됩니다. 채점 기준과 모범 답안을 보고 스스로 채점해 볼 수 있습니다. 연습 문제이며, 쓰기 점수만으로는 등급을 알 수 없습니다.
level: intermediate
blueprint: topik-2
sections:
  - name: 쓰기
    skill: write
    minutes: 50
    firstNumber: 51
    parts:
      - instruction: '[51~52] 다음 글의 ㉠과 ㉡에 알맞은 말을 각각 쓰시오. (각 10점)'
        questions:
          - category: Hoàn thành thư, tin nhắn
            points: 10
            text: |
              받는 사람: 가온문화센터
              제목: 수업 변경 문의

              안녕하십니까? 화요일 저녁 요리 수업을 듣고 있는 란입니다.
              다음 달부터 화요일 저녁마다 아르바이트를 하게 되어서 그 시간에는 수업을 ( ㉠ ).
              그래서 토요일 오전 수업으로 바꾸고 싶습니다.
              수업을 바꾸려면 어떻게 ( ㉡ )?
              방법을 알려 주시면 감사하겠습니다.

              란 드림
            blanks:
              - - 들을 수 없습니다
                - (계속) 들을 수(가) 없습니다/없겠습니다
                - 들을 수(가) 없게 되었습니다/됐습니다/됩니다
                - 들을 수(가) 없을 것 같습니다
                - 들을 수(가) 없을 것입니다/겁니다
                - (계속) 듣지 못합니다
                - 듣지/받지/수강하지 못하게 되었습니다/됐습니다/됩니다
                - 듣지 못할 것 같습니다
                - 듣지 못할 것입니다/겁니다
                - 못 듣습니다
                - 못 듣게 되었습니다/됐습니다/됩니다
                - 못 들을 것 같습니다
                - 못 들을 것입니다/겁니다
                - 듣기/수강하기 어렵습니다/힘듭니다
                - 듣기가/수강하기가 어렵습니다/힘듭니다
                - 듣기(가) 어려울/힘들 것 같습니다
                - 듣기(가) 어렵게/힘들게 되었습니다/됐습니다
                - 더 (이상) 들을 수(가) 없습니다
                - 더 (이상) 들을 수(가) 없게 되었습니다/됐습니다
                - 더 (이상) 들을 수(가) 없을 것 같습니다
                - 들으러 갈 수(가) 없습니다
                - 들으러 갈 수(가) 없을 것 같습니다
                - 들으러 가지 못합니다
                - 더 (이상) 듣지 못합니다
                - 더 (이상) 못 듣습니다
                - 더 (이상) 듣기(가) 어렵습니다/힘듭니다
                - 받을/수강할 수(가) 없습니다
                - 받을/수강할 수(가) 없게 되었습니다/됐습니다
                - 받을/수강할 수(가) 없을 것 같습니다
                - 받지/수강하지 못합니다
              - - 해야 합니까
                - 해야 됩니까
                - 하면 됩니까
                - 하면 되겠습니까/좋겠습니까/좋습니까
                - 해야 하겠습니까/되겠습니까
                - 하여야 합니까/됩니까
                - 해야 하는지/되는지 알려 주시겠습니까
                - 해야 하는지/되는지 알려 주실 수 있습니까/있으십니까/있겠습니까
                - 해야 하는지/되는지 여쭤봐도/여쭈어봐도 되겠습니까
                - 하는 것이 좋습니까/좋겠습니까
                - 해야 하는지 알 수 있겠습니까
                - 신청해야 합니까/됩니까
                - 신청하면 됩니까/되겠습니까
                - 신청을 해야 합니까/됩니까
                - 신청을 하면 됩니까/되겠습니까
                - 합니까/신청합니까
            modelAnswer: |
              ㉠ 들을 수 없습니다
              ㉡ 해야 합니까
            explanation:
              vi: |
                ㉠ Lan bận làm thêm đúng giờ học và muốn đổi lớp, nên chỗ trống phải có nghĩa "không học được": 수업을 듣다 kết hợp với -(으)ㄹ 수 없다 hoặc -지 못하다. 듣지 않습니다 không hợp vì nghe như Lan không muốn học. Chú ý 듣다 chia thành 들을.
                ㉡ -(으)려면 어떻게 thường đi với -아야/어야 하다 hoặc -(으)면 되다, và dấu hỏi cho biết đây là câu hỏi.
                Cả thư dùng đuôi -ㅂ니다/습니다, nên các đuôi có 요 như 없어요, 해야 하나요 hay 해야 할까요 không được tính, dù ngoài đời vẫn dùng. Chỉ viết phần còn thiếu, đừng chép lại 수업을 hay 어떻게. Danh sách đáp án không thể gồm mọi cách viết đúng; nếu bạn viết khác, hãy hỏi giáo viên.
              en: |
                ㉠ Lan will be working at class time and wants to change classes, so the blank must mean "cannot attend": 수업을 듣다 with -(으)ㄹ 수 없다 or -지 못하다. 듣지 않습니다 would sound like her choice. Note that 듣다 becomes 들을.
                ㉡ -(으)려면 어떻게 leads to -아야/어야 하다 or -(으)면 되다, and the question mark calls for a question.
                The whole email is in the -ㅂ니다/습니다 style, so endings in 요, such as 없어요, 해야 하나요 and 해야 할까요, do not count here, natural as they are in daily life. Write only what is missing, without repeating 수업을 or 어떻게. No list holds every right answer; if yours differs, ask a teacher.
          - category: Hoàn thành đoạn văn
            points: 10
            text: |
              빨래가 마르는 속도는 바람과 습도에 따라 달라진다. 먼저 빨래는 바람이 잘 통할수록 빨리 마르므로 간격을 두고 널어야 한다. 옷을 서로 붙여서 널면 그 사이로 바람이 잘 ( ㉠ ). 또한 습도가 높으면 빨래가 천천히 마르고 습도가 낮으면 빨리 마른다. 그러므로 비 오는 날 실내에서 빨래를 빨리 말리려면 제습기 등을 이용해 습도를 ( ㉡ ).
            blanks:
              - - 통하지 않기 때문이다
                - 통하지 못하기 때문이다
                - 안/못 통하기 때문이다
                - 통할 수(가) 없기 때문이다
                - 통하지 않게/못하게 되기 때문이다
                - 통하지 않을 수 있기 때문이다
                - 통하지 않아서이다/않아서다
                - 통하지 않아(서) (빨래가) 천천히/늦게/느리게 마르기 때문이다
                - 통하지 않아(서) (빨래가) 잘/빨리 마르지 않기 때문이다
                - 지나가지/들어가지/들어오지/불지 않기 때문이다
                - 지나가지/들어가지/들어오지 못하기 때문이다
                - 지나갈/들어갈/들어올 수(가) 없기 때문이다
                - 안 지나가기/들어가기/들어오기 때문이다
                - 통하지 않는다/못한다
                - 안 통한다
                - 통하지 않게/못하게 된다
                - 통하지 않아(서) (빨래가) 천천히/늦게/느리게 마른다
                - 통하지 않아(서) (빨래가) 잘/빨리 마르지 않는다
                - 통하지 않아(서) (빨래가) 잘/빨리 안 마른다
                - 통하지 못해(서) (빨래가) 천천히/늦게/느리게 마른다
                - 통하지 못해(서) (빨래가) 잘/빨리 마르지 않는다
                - 안 통해(서) (빨래가) 천천히/늦게/느리게 마른다
                - 안 통해(서) (빨래가) 잘/빨리 마르지 않는다
                - 안 통하게 된다
                - 통할/지나갈/들어갈 수(가) 없다
                - 통하지 않을 것이다
                - 지나가지/들어가지/들어오지 않는다/못한다
              - - 낮춰야 한다
                - 낮추어야 한다
                - 낮춰야/낮추어야 된다
                - 낮춰야만/낮추어야만 한다
                - 낮춰야/낮추어야 할 것이다
                - 낮추는 것이/게 좋다/중요하다/필요하다/효과적이다/바람직하다
                - 낮출 필요가 있다
                - 낮추면 된다/좋다
                - 낮추도록 (해야) 한다
                - 낮춰/낮추어 줘야/주어야 한다/된다
                - 낮춰/낮추어 주는 것이 좋다
                - 낮춰/낮추어 주면 된다
                - 낮게 해야/만들어야/유지해야/조절해야 한다/된다
                - 낮게 하는/만드는/유지하는/조절하는 것이 좋다
                - 낮게 하면/만들면/유지하면/조절하면 된다
                - 줄여야/내려야/떨어뜨려야/조절해야 한다/된다
                - 줄이는/내리는/떨어뜨리는/조절하는 것이 좋다
                - 줄이면/내리면/떨어뜨리면/조절하면 된다
                - 낮게 해/만들어/유지해 줘야/주어야 한다/된다
                - 줄여/내려/떨어뜨려/조절해 줘야/주어야 한다/된다
                - 낮추는 편이 좋다
                - 낮춰/낮추어 줄 필요가 있다
            modelAnswer: |
              ㉠ 통하지 않기 때문이다
              ㉡ 낮춰야 한다
            explanation:
              vi: |
                ㉠ Câu này giải thích vì sao phải phơi quần áo cách nhau: phơi sát thì gió không lùa qua được. Hãy dùng lại 바람이 통하다 của câu trước ở dạng phủ định; kết bằng -기 때문이다 là chặt chẽ nhất.
                ㉡ Độ ẩm thấp thì đồ nhanh khô, và -(으)려면 cần vế sau nêu việc phải làm: 낮춰야 한다 hoặc 낮추는 것이 좋다. 낮아야 한다 sai vì 습도를 cần ngoại động từ 낮추다 (hạ xuống), không phải tính từ 낮다 (thấp).
                Đoạn văn dùng lối viết -다, nên đuôi -습니다 và -어요 không được tính. Danh sách đáp án không thể gồm mọi cách viết đúng; nếu bạn viết khác, hãy hỏi giáo viên.
              en: |
                ㉠ This sentence explains why washing needs spacing out: air cannot pass between clothes that touch. Reuse 바람이 통하다 from the sentence before, in the negative; -기 때문이다 makes the best link.
                ㉡ Washing dries faster in low humidity, and -(으)려면 calls for something to be done: 낮춰야 한다 or 낮추는 것이 좋다. 낮아야 한다 is wrong because 습도를 needs the verb 낮추다 (to lower), not the adjective 낮다 (to be low).
                The passage is in the written -다 style, so -습니다 and -어요 do not count. No list holds every right answer; if yours differs, ask a teacher.
      - instruction: '[53] 다음은 ‘가온시의 온라인 한국어 수업’에 대한 자료이다. 이 내용을 200~300자의 글로 쓰시오. 단, 글의 제목은 쓰지 마시오. (30점)'
        questions:
          - category: Mô tả số liệu
            points: 30
            text: |
              조사 기관: 가온시 교육연구소

              1. 온라인 한국어 수업 수강생 수
              · 2018년: 400명
              · 2021년: 900명
              · 2024년: 1,600명

              2. 온라인 수업을 선택한 이유
              · 직장인: 1위 원하는 시간에 수강 가능(55%), 2위 이동 시간 절약(30%)
              · 유학생: 1위 반복 학습 가능(48%), 2위 저렴한 수강료(32%)

              3. 전망
              · 2030년: 수강생 3,000명

              ※ 도시, 기관, 수치는 모두 연습을 위해 만든 가상의 것이다.
            minLength: 200
            maxLength: 300
            rubric:
              - name: Nội dung (đủ và đúng số liệu, không thêm ý riêng)
                points: 7
              - name: Bố cục (theo trình tự, có từ nối)
                points: 7
              - name: Ngôn ngữ (từ vựng, ngữ pháp, chính tả, văn viết)
                points: 16
            modelAnswer: |
              가온시 교육연구소의 조사에 따르면 가온시의 온라인 한국어 수업 수강생은 2018년 400명에서 2021년 900명, 2024년 1,600명으로 6년 만에 4배가 되었다. 온라인 수업을 선택한 이유를 살펴보면 직장인은 원하는 시간에 들을 수 있어서라는 응답이 55%로 가장 많았고, 이동 시간 절약이 30%로 그 뒤를 이었다. 반면 유학생은 반복 학습이 가능하다는 점이 48%로 1위, 저렴한 수강료가 32%로 2위를 차지하였다. 수강생은 앞으로도 계속 증가하여 2030년에는 3,000명에 이를 것으로 전망된다.
            explanation:
              vi: |
                Hãy viết một đoạn theo đúng thứ tự của đề: nguồn khảo sát (…에 따르면), sự thay đổi (…에서 …(으)로), so sánh hai nhóm (반면), rồi dự báo (-(으)ㄹ 것으로 전망된다). Từ 400 lên 1.600 là gấp bốn lần trong sáu năm.
                Những lỗi làm mất điểm: bỏ sót một nhóm hoặc phần dự báo, thêm ý kiến riêng, dùng đuôi -습니다 hay -어요. Không cần chép dòng ghi chú ※. Dấu cách cũng được tính vào độ dài.
              en: |
                Write one paragraph in the order given: the source (…에 따르면), the change (…에서 …(으)로), the contrast between the groups (반면) and the forecast (-(으)ㄹ 것으로 전망된다). From 400 to 1,600 is a fourfold rise in six years.
                You lose marks for leaving out a group or the forecast, adding an opinion, or using -습니다 or -어요. The note marked ※ need not be included. Spaces count towards the length.
      - instruction: '[54] 다음을 참고하여 600~700자로 글을 쓰시오. 단, 문제를 그대로 옮겨 쓰지 마시오. (50점)'
        questions:
          - category: Bài nghị luận
            points: 50
            text: |
              학교나 직장에서 우리는 혼자 해결하기 어려운 문제를 자주 만난다. 그러나 도움이 필요한 상황에서도 다른 사람에게 쉽게 말을 꺼내지 못하는 사람이 많다. 아래의 내용을 중심으로 ‘도움을 요청하는 태도’에 대한 자신의 생각을 쓰라.

              · 필요할 때 도움을 요청하는 것은 왜 중요한가?
              · 사람들이 도움을 요청하기 어려워하는 이유는 무엇인가?
              · 도움을 요청할 때 바람직한 태도는 무엇인가?
            minLength: 600
            maxLength: 700
            rubric:
              - name: Nội dung (trả lời đủ ba câu hỏi, có lý lẽ)
                points: 12
              - name: Bố cục (chia đoạn, mạch ý rõ ràng)
                points: 12
              - name: Ngôn ngữ (đa dạng, chính xác, đúng văn viết)
                points: 26
            modelAnswer: |
              아무리 능력이 뛰어난 사람이라도 모든 일을 혼자 해낼 수는 없다. 필요할 때 도움을 요청하면 문제가 커지기 전에 해결할 수 있고, 그 과정에서 다른 사람의 지식과 경험도 배울 수 있다. 예를 들어 기계 사용법을 모르는 신입 사원이 선배에게 바로 물어본다면 시간을 아낄 뿐만 아니라 사고도 막을 수 있다. 또한 도움을 주고받는 동안 서로에 대한 신뢰도 깊어진다.
              그런데도 많은 사람이 도움을 청하기를 망설인다. 가장 큰 이유는 모른다고 말하면 능력이 부족한 사람으로 보일까 봐 두렵기 때문이다. 경쟁이 심한 환경일수록 이러한 두려움은 커진다. 바쁜 상대방에게 폐를 끼치고 싶지 않은 마음이나 과거에 부탁을 거절당한 경험도 말을 꺼내기 어렵게 만든다.
              그렇다면 도움은 어떻게 요청해야 할까? 첫째, 먼저 스스로 노력해 본 후에 어느 부분이 어려운지 구체적으로 설명해야 한다. 처음부터 남에게 의존하면 실력이 늘지 않기 때문이다. 둘째, 상대방의 사정을 배려해야 한다. 시간이 괜찮은지 미리 묻고, 거절을 당하더라도 이해하는 자세가 필요하다. 셋째, 도움을 받은 뒤에는 감사를 표현하고 자신도 기꺼이 남을 도와야 한다.
              결국 도움을 요청하는 것은 부끄러운 일이 아니라 자기 일에 책임을 지는 방법이다. 부족함을 솔직하게 인정할 때 우리는 함께 성장할 수 있다.
            explanation:
              vi: |
                Ba câu hỏi của đề chính là dàn bài. Bài mẫu dành cho mỗi câu một đoạn: lợi ích của việc nhờ giúp đỡ (kèm ví dụ), lý do khiến người ta ngại nhờ, và ba điều nên làm khi nhờ; sau cùng là hai câu kết. Bạn có thể nêu ý khác, miễn là trả lời đủ cả ba và có lý lẽ.
                Các cấu trúc đáng học: 아무리 …(이)라도, -(으)ㄹ 뿐만 아니라, -(으)ㄹ까 봐, -(으)ㄹ수록, -더라도. Hãy giữ lối viết -다 từ đầu đến cuối, tránh từ khẩu ngữ như 근데, 되게, (이)랑, và đừng chép lại đề. Nên dành khoảng 30 phút cho câu này.
              en: |
                The three questions are your outline. The model gives each a paragraph: what asking for help achieves (with an example), why people hesitate, and three things to do when asking. Two sentences conclude. Your ideas may differ, as long as you answer all three and give reasons.
                Patterns worth borrowing: 아무리 …(이)라도, -(으)ㄹ 뿐만 아니라, -(으)ㄹ까 봐, -(으)ㄹ수록, -더라도. Keep to the written -다 style, avoid spoken words such as 근데, 되게 and (이)랑, and do not copy the prompt. Allow about 30 minutes for this question.
