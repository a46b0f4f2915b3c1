name:
  vi: Đề thi thử EPS-TOPIK
  en: EPS-TOPIK mock exam
  ko: EPS-TOPIK 모의고사
description:
  vi: Đề đầy đủ gồm 20 câu đọc và 20 câu nghe trong 50 phút, về sinh hoạt hằng ngày, công việc và an toàn lao động. Câu nào cũng có giải thích. Đây là đề luyện tập, không phải đề chính thức. Kỳ thi thật xếp hạng thí sinh theo điểm, nên mục tiêu ở đây chỉ là mốc để bạn phấn đấu.
  en: A full paper of 20 reading and 20 listening questions in 50 minutes, on daily life, work and safety, with every answer explained. It is for practice and is not an official paper. The real test ranks its candidates, so the target here is only something to aim for.
  ko: 일상생활, 직장 생활, 산업 안전을 다룬 읽기 20문항과 듣기 20문항을 50분 동안 풉니다. 모든 문항에 해설이 있습니다. 공식 문제가 아닌 연습 문제이며, 목표 점수는 합격 기준이 아닙니다.
level: beginner
blueprint: eps-topik
whole: true
sections:
  - name: 읽기
    skill: read
    minutes: 25
    parts:
      - instruction: '[1~2] 다음 그림을 보고 맞는 단어나 문장을 고르십시오.'
        questions:
          - category: Nhìn tranh chọn từ, câu
            points: 5
            picture: eps-ladder
            options:
              - 계단입니다.
              - 손수레입니다.
              - 사다리입니다.
              - 작업대입니다.
            answer: 3
            explanation:
              vi: Trong tranh là cái thang, 사다리. 계단 cũng dùng để đi lên cao nhưng là cầu thang xây cố định. 손수레 là xe đẩy, 작업대 là bàn làm việc trong xưởng.
              en: The picture shows a ladder, 사다리. 계단 also takes you up, but means a fixed staircase. 손수레 is a handcart and 작업대 a workbench.
          - category: Nhìn tranh chọn từ, câu
            points: 5
            picture: eps-carrying
            options:
              - 상자를 옮기고 있습니다.
              - 상자를 자르고 있습니다.
              - 상자를 포장하고 있습니다.
              - 상자를 열고 있습니다.
            answer: 1
            explanation:
              vi: Người công nhân đang bê thùng đi, tức là chuyển nó sang chỗ khác (옮기다). 포장하다 là đóng gói, mà chiếc thùng này đã dán kín rồi. 자르다 là cắt, 열다 là mở.
              en: The worker is walking with a box, so he is moving it (옮기다). 포장하다 is to pack, but this box is already sealed. 자르다 is to cut and 열다 to open.
      - instruction: '[3~4] 다음 중 밑줄 친 부분이 맞는 것을 고르십시오.'
        questions:
          - category: Ngữ pháp
            points: 5
            options:
              - 구내식당<u>에</u> 점심을 먹습니다.
              - 오늘 월급<u>가</u> 나왔습니다.
              - 매일 버스<u>을</u> 탑니다.
              - 가위<u>로</u> 끈을 자릅니다.
            answer: 4
            explanation:
              vi: (으)로 chỉ dụng cụ, và 가위 kết thúc bằng nguyên âm nên 가위로 (bằng kéo) là đúng. Câu 1 dễ nhầm nhất, vì nơi diễn ra hành động phải đi với 에서 (구내식당에서). Hai câu còn lại phải là 월급이 và 버스를.
              en: (으)로 marks a tool, and 가위 ends in a vowel, so 가위로 (with scissors) is right. Option 1 is tempting, but the place of an action takes 에서 (구내식당에서). The other two should be 월급이 and 버스를.
          - category: Ngữ pháp
            points: 5
            options:
              - 날씨가 <u>덥어서</u> 창문을 열었어요.
              - 어제는 회사까지 <u>걸어서</u> 갔어요.
              - 사용 방법을 <u>모라서</u> 물어봤어요.
              - 너무 <u>바쁘어서</u> 전화를 못 했어요.
            answer: 2
            explanation:
              vi: 걷다 (đi bộ) đổi ㄷ thành ㄹ trước nguyên âm nên 걸어서 là đúng. 모라서 nghe gần đúng nhưng thiếu một ㄹ, phải là 몰라서. 덥다 chia thành 더워서, 바쁘다 thành 바빠서.
              en: 걷다 (to walk) changes ㄷ to ㄹ before a vowel, so 걸어서 is right. 모라서 looks close but lacks a ㄹ, and should be 몰라서. 덥다 becomes 더워서, and 바쁘다 becomes 바빠서.
      - instruction: '[5~8] 다음을 보고 물음에 답하십시오.'
        questions:
          - category: Biển báo
            points: 5
            text: 이 표지는 무슨 뜻입니까?
            picture: eps-sign-helmet
            options:
              - 보안경을 쓰십시오.
              - 안전모를 쓰십시오.
              - 안전모를 벗으십시오.
              - 마스크를 착용하십시오.
            answer: 2
            explanation:
              vi: Biển tròn nền xanh lam nêu việc bắt buộc phải làm, và người trong hình đội mũ bảo hộ, nên biển có nghĩa là "Hãy đội mũ bảo hộ". Câu 3 cũng có 안전모 nhưng 벗다 là cởi ra. 보안경 là kính bảo hộ.
              en: A round blue sign says what you must do, and the figure wears a hard hat, so it means "Wear a hard hat". Option 3 also has 안전모, but 벗다 is to take off. 보안경 means safety goggles.
          - category: Biển báo
            points: 5
            text: 이 표지는 무슨 뜻입니까?
            picture: eps-sign-electricity
            options:
              - 바닥이 미끄러우니까 조심하십시오.
              - 물건이 떨어질 수 있으니까 피하십시오.
              - 불이 나면 이쪽으로 나가십시오.
              - 전기가 흐르니까 조심하십시오.
            answer: 4
            explanation:
              vi: Tam giác vàng là biển cảnh báo, còn tia chớp là dấu hiệu có điện (전기). Mũi tên chúc xuống dễ khiến bạn chọn câu 2, nhưng đó là một phần của tia chớp chứ không chỉ vật rơi. Câu 1 nói về sàn trơn, câu 3 về lối thoát hiểm.
              en: A yellow triangle is a warning, and the lightning bolt stands for electricity (전기). Its downward point may suggest option 2, but it is part of the bolt and not a falling object. Option 1 is about a slippery floor, and option 3 about a fire exit.
          - category: Biểu đồ, thông báo
            points: 5
            text: |
              한 공장의 직원 100명에게 출근 방법을 물었습니다. (단위: 명)
              그래프에 대한 설명으로 맞는 것은 무엇입니까?
            picture: eps-commuting-graph
            options:
              - 버스로 출근하는 직원이 가장 많습니다.
              - 걸어서 출근하는 직원이 가장 적습니다.
              - 자전거로 출근하는 직원은 삼십 명입니다.
              - 직원의 절반 이상이 승용차로 출근합니다.
            answer: 1
            explanation:
              vi: Cột xe buýt cao nhất, với 40 người. Câu 3 sai vì 30 (삼십) là số người đi bộ, còn đi xe đạp là 20 người. Ít nhất là ô tô con (승용차), chỉ 10 người, nên câu 2 và câu 4 cũng sai.
              en: The bus has the tallest bar, with 40 people. Option 3 is wrong because 30 (삼십) walk and only 20 cycle. The car (승용차) has the fewest, 10, which rules out options 2 and 4.
          - category: Biểu đồ, thông báo
            points: 5
            text: |
              기숙사 세탁실 이용 안내
              · 이용 시간: 오전 7시~오후 10시
              · 이용 요금: 무료 (세제는 각자 준비)
              · 작업복은 1번 세탁기에서만 빨아 주십시오.
              · 고장 신고: 1층 관리실

              안내문의 내용과 같은 것은 무엇입니까?
            options:
              - 밤 열한 시에도 빨래할 수 있습니다.
              - 세탁실에서 세제를 무료로 줍니다.
              - 작업복을 빠는 세탁기가 따로 있습니다.
              - 세탁기를 쓰려면 관리실에 돈을 내야 합니다.
            answer: 3
            explanation:
              vi: Quần áo lao động chỉ được giặt ở máy số 1, tức là có máy riêng (따로). Câu 2 sai vì chỉ việc dùng máy là miễn phí, còn bột giặt (세제) thì mỗi người tự chuẩn bị (각자 준비). Phòng giặt đóng cửa lúc 10 giờ tối.
              en: Work clothes go only in machine 1, so there is a separate (따로) machine for them. Option 2 is wrong because the machines are free but everyone brings their own detergent (세제는 각자 준비). The room closes at 10 p.m.
      - instruction: '[9~14] 빈칸에 들어갈 가장 알맞은 것을 고르십시오.'
        questions:
          - category: Từ vựng
            points: 5
            text: 오늘 월급을 받았습니다. 고향에 계신 부모님께 돈을 보내려고 은행에 가서 (      )을 했습니다.
            options:
              - 환불
              - 결근
              - 주문
              - 송금
            answer: 4
            explanation:
              vi: Gửi tiền cho người khác qua ngân hàng là 송금. 환불 cũng liên quan đến tiền nhưng là hoàn tiền khi trả lại hàng. 결근 là nghỉ làm, 주문 là đặt hàng.
              en: Sending someone money through a bank is 송금. 환불 also concerns money, but is a refund. 결근 is absence from work and 주문 an order.
          - category: Từ vựng
            points: 5
            text: 나사가 풀려서 의자가 흔들립니다. 흔들리지 않게 드라이버로 나사를 꽉 (      ).
            options:
              - 조이십시오
              - 푸십시오
              - 쌓으십시오
              - 닦으십시오
            answer: 1
            explanation:
              vi: Ốc vít bị lỏng nên phải siết chặt lại, 꽉 조이다. 풀다 (푸십시오) cũng hay đi với 나사 nhưng là nới ra, sẽ làm ghế lung lay hơn. 쌓다 là xếp chồng, 닦다 là lau.
              en: The screw is loose, so it needs tightening, 꽉 조이다. 풀다 (푸십시오) also goes with 나사, but means to loosen, which would make the chair worse. 쌓다 is to stack and 닦다 to wipe.
          - category: Từ vựng
            points: 5
            text: 새로 받은 안전화가 너무 (      ) 발이 아픕니다. 한 치수 큰 것으로 바꾸고 싶습니다.
            options:
              - 커서
              - 작아서
              - 편해서
              - 가벼워서
            answer: 2
            explanation:
              vi: Người nói muốn đổi lấy đôi lớn hơn một cỡ (한 치수 큰 것), vậy đôi giày hiện tại quá nhỏ. Từ 큰 dễ khiến bạn chọn 커서, nhưng giày đã rộng thì không ai đổi lấy đôi rộng hơn.
              en: The speaker wants one size larger (한 치수 큰 것), so the safety shoes are too small. 큰 may draw you to 커서, but nobody swaps shoes that are too big for bigger ones.
          - category: Ngữ pháp
            points: 5
            text: 기계가 움직일 때 손을 넣으면 크게 다칠 수 있습니다. 기계 안을 (      ) 반드시 전원부터 끄십시오.
            options:
              - 청소한 후에
              - 청소하고 나서
              - 청소하기 전에
              - 청소하기 때문에
            answer: 3
            explanation:
              vi: Để không bị thương, phải tắt nguồn trước khi vệ sinh bên trong máy, nên dùng -기 전에. 청소한 후에 và 청소하고 나서 đều là "sau khi vệ sinh", nghĩa là cho tay vào lúc máy còn chạy, trái với câu đầu.
              en: To stay safe you turn off the power before cleaning inside the machine, so -기 전에 fits. 청소한 후에 and 청소하고 나서 both mean "after cleaning", which would put your hand in a running machine.
          - category: Ngữ pháp
            points: 5
            text: 비상구는 불이 났을 때 밖으로 나가는 문입니다. 문이 막히면 위험하니까 비상구 앞에 물건을 (      ).
            options:
              - 놓으면 안 됩니다
              - 놓아도 됩니다
              - 놓아야 합니다
              - 놓는 것이 좋습니다
            answer: 1
            explanation:
              vi: Cửa thoát hiểm bị chặn thì nguy hiểm, nên vế sau phải là lời cấm, -(으)면 안 되다. 놓아도 됩니다 trông gần giống nhưng lại là cho phép để đồ. Hai câu còn lại là "phải để" và "nên để".
              en: A blocked fire exit is dangerous, so the sentence must forbid something, with -(으)면 안 되다. 놓아도 됩니다 looks similar but gives permission. The others say that you must or should put things there.
          - category: Từ vựng
            points: 5
            text: 오늘 아침에 눈이 많이 와서 길이 막혔습니다. 여덟 시까지 출근해야 하는데 여덟 시 반에 도착했습니다. 입사한 후 처음으로 (      ).
            options:
              - 조퇴했습니다
              - 야근했습니다
              - 결근했습니다
              - 지각했습니다
            answer: 4
            explanation:
              vi: Phải có mặt lúc 8 giờ mà 8 rưỡi mới tới là đi muộn, 지각하다. 결근하다 là nghỉ cả ngày, trong khi người này vẫn đến công ty. 조퇴하다 là về sớm, 야근하다 là làm thêm buổi tối.
              en: Arriving at half past eight for an eight o'clock start is being late, 지각하다. 결근하다 is missing the whole day, but this person did come in. 조퇴하다 is to leave early and 야근하다 to work late.
      - instruction: '[15] 다음 설명에 맞는 단어를 고르십시오.'
        questions:
          - category: Từ vựng
            points: 5
            text: 물건의 길이를 잴 때 쓰는 도구입니다. 길게 당겨서 사용하고, 다 쓴 후에는 감아서 주머니에 넣을 수 있습니다.
            options:
              - 저울
              - 전선
              - 줄자
              - 온도계
            answer: 3
            explanation:
              vi: Dụng cụ đo chiều dài (길이), kéo ra và cuộn lại được là thước cuộn, 줄자. 저울 (cái cân) cũng để đo nhưng là đo khối lượng. 전선 là dây điện, 온도계 là nhiệt kế.
              en: A tool that measures length (길이), pulls out and winds up is a tape measure, 줄자. 저울 (scales) also measures, but by weight. 전선 is an electric wire and 온도계 a thermometer.
      - instruction: '[16~17] 다음 글을 읽고 무엇에 대한 글인지 고르십시오.'
        questions:
          - category: Chủ đề đoạn văn
            points: 5
            text: 우리 기숙사에서는 병과 캔, 종이를 각각 다른 통에 넣습니다. 먹고 남은 음식은 물기를 빼서 노란 통에 넣습니다. 나머지는 정해진 봉투에 담아서 저녁에 문 앞에 내놓습니다.
            options:
              - 음식을 보관하는 방법
              - 쓰레기를 버리는 방법
              - 기숙사를 신청하는 방법
              - 택배를 포장하는 방법
            answer: 2
            explanation:
              vi: Đoạn văn không có từ 쓰레기, nhưng cả ba câu đều nói loại rác nào bỏ vào đâu. Câu 1 sai vì thức ăn thừa chỉ là một loại rác được nhắc tới, và nó bị bỏ đi chứ không được bảo quản (보관).
              en: The word 쓰레기 never appears, but all three sentences say where each kind of rubbish goes. Option 1 is wrong because leftover food is only one of those kinds, and it is thrown away, not stored (보관).
          - category: Chủ đề đoạn văn
            points: 5
            text: 무거운 물건을 들 때 허리만 굽히면 다치기 쉽습니다. 먼저 무릎을 굽히고 앉아서 물건을 몸 가까이에 붙이십시오. 그리고 다리의 힘으로 천천히 일어나십시오. 너무 무거우면 동료와 함께 드십시오.
            options:
              - 다친 허리를 치료하는 방법
              - 다리 힘을 기르는 운동
              - 동료와 잘 지내는 방법
              - 짐을 안전하게 드는 방법
            answer: 4
            explanation:
              vi: Đoạn văn hướng dẫn từng bước nâng vật nặng sao cho an toàn; 짐 (hàng, đồ nặng) thay cho 무거운 물건. Câu 1 sai vì bài nói cách tránh đau lưng, không nói cách chữa (치료).
              en: The passage gives the steps for lifting something heavy safely, and 짐 (a load) stands for 무거운 물건. Option 1 is wrong because it is about avoiding a back injury, not treating (치료) one.
      - instruction: '[18~20] 다음 글을 읽고 내용과 같은 것을 고르십시오.'
        questions:
          - category: Đọc hiểu chi tiết
            points: 5
            text: 투안 씨는 작년 봄부터 가구 공장에서 일하고 있습니다. 처음에는 완성된 의자를 포장하는 일을 했습니다. 지난달부터는 박 반장님께 배우면서 책상을 조립하고 있습니다. 아직 속도는 느리지만 새 일이 더 재미있습니다.
            options:
              - 투안 씨는 지난달에 공장에 들어왔습니다.
              - 투안 씨는 요즘 책상을 조립합니다.
              - 투안 씨는 포장하는 일을 더 좋아합니다.
              - 투안 씨는 반장님께 일을 가르쳐 드립니다.
            answer: 2
            explanation:
              vi: 지난달부터 … 조립하고 있습니다 cho biết dạo này anh Tuấn lắp ráp bàn. Câu 1 sai vì tháng trước là lúc anh đổi việc trong xưởng, còn anh vào làm từ mùa xuân năm ngoái. Anh là người học, và anh thấy việc mới thú vị hơn.
              en: 지난달부터 … 조립하고 있습니다 shows that Tuấn now assembles desks. Option 1 is wrong because last month is when his task changed; he joined last spring. He is the one learning, and he prefers the new work.
          - category: Đọc hiểu chi tiết
            points: 5
            text: 다음 주 수요일 오전에 회사 2층 회의실에서 건강 검진을 합니다. 검진 전날 밤 아홉 시부터 검진이 끝날 때까지 아무것도 먹지 마십시오. 검진을 받으러 올 때는 신분증을 가져와야 합니다. 결과는 2주 후에 사무실에서 나누어 드립니다.
            options:
              - 검진은 회사 안에서 받습니다.
              - 수요일 아침을 먹고 가야 합니다.
              - 검진 결과는 집으로 보내 줍니다.
              - 검진은 수요일 오후에 합니다.
            answer: 1
            explanation:
              vi: Buổi khám sức khỏe diễn ra ở phòng họp tầng 2 của công ty. Câu 2 sai vì phải nhịn ăn từ 9 giờ tối hôm trước (전날), nên sáng thứ Tư không được ăn. Buổi khám là vào buổi sáng (오전), và kết quả được phát ở văn phòng chứ không gửi về nhà.
              en: The health check is in the company's own meeting room. Option 2 is wrong because nothing may be eaten from nine the night before (전날), so there is no breakfast on Wednesday. The check is in the morning (오전), and results are handed out in the office, not sent home.
          - category: Đọc hiểu chi tiết
            points: 5
            text: 우리 농장은 여름에 근무 시간이 달라집니다. 낮에는 비닐하우스 안이 너무 덥기 때문입니다. 평소에는 여덟 시에 일을 시작하지만 칠월과 팔월에는 여섯 시에 시작합니다. 그 대신 열두 시부터 세 시까지 쉽니다. 일이 끝나는 시간은 평소와 같습니다.
            options:
              - 여름에는 평소보다 일찍 퇴근합니다.
              - 칠월에는 여덟 시부터 일을 합니다.
              - 팔월에는 낮에 세 시간 동안 쉽니다.
              - 여름에는 비닐하우스 안이 시원합니다.
            answer: 3
            explanation:
              vi: Tháng 7 và tháng 8, nông trại nghỉ từ 12 giờ đến 3 giờ, tức ba tiếng. Câu 1 sai vì mùa hè chỉ bắt đầu sớm hơn, còn giờ tan làm vẫn như thường lệ (평소와 같습니다).
              en: In July and August the farm rests from twelve to three, which is three hours. Option 1 is wrong because only the start is earlier in summer; work ends at the usual time (평소와 같습니다).
  - name: 듣기
    skill: listen
    minutes: 25
    parts:
      - instruction: '[21~23] 들은 것을 고르십시오.'
        questions:
          - category: Nghe từ và số
            points: 5
            script: '여자: 공구. 공구.'
            options:
              - 가구
              - 공구
              - 공기
              - 입구
            answer: 2
            explanation:
              vi: Từ được đọc là 공구 (dụng cụ). 공기 (không khí) có cùng âm tiết đầu nhưng kết thúc bằng ㅣ, không phải ㅜ tròn môi. 가구 là đồ nội thất, 입구 là lối vào.
              en: The word is 공구 (tools). 공기 (air) starts the same way but ends in ㅣ, not the rounded ㅜ. 가구 is furniture and 입구 an entrance.
          - category: Nghe từ và số
            points: 5
            script: '남자: 불을 끄세요. 불을 끄세요.'
            options:
              - 불을 켜세요.
              - 물을 쓰세요.
              - 줄을 서세요.
              - 불을 끄세요.
            answer: 4
            explanation:
              vi: Câu được đọc là 불을 끄세요 (hãy tắt đèn, hoặc dập lửa). 켜세요 có nghĩa ngược lại là bật lên; ㅋ bật hơi mạnh, còn ㄲ căng và không có hơi bật ra.
              en: You heard 불을 끄세요 (turn off the light, or put out the fire). 켜세요 means the opposite; its ㅋ comes with a puff of air, while ㄲ is tense and has none.
          - category: Nghe từ và số
            points: 5
            script: '여자: 삼만 칠천 원입니다. 삼만 칠천 원입니다.'
            options:
              - 37,000원입니다.
              - 31,000원입니다.
              - 47,000원입니다.
              - 30,700원입니다.
            answer: 1
            explanation:
              vi: 삼만 là 30.000 và 칠천 là 7.000, cộng lại là 37.000 won. 47.000 đọc là 사만 칠천, khác ở chỗ âm tiết đầu không có ㅁ. 31.000 là 삼만 천, còn 30.700 là 삼만 칠백.
              en: 삼만 is 30,000 and 칠천 is 7,000, making 37,000 won. 47,000 would be 사만 칠천, with no ㅁ closing the first syllable. 31,000 is 삼만 천, and 30,700 is 삼만 칠백.
      - instruction: '[24~27] 다음을 듣고 질문에 알맞은 그림을 고르십시오.'
        questions:
          - category: Nghe chọn tranh
            points: 5
            text: 무엇을 가져다주어야 합니까?
            script: |
              여자: 투안 씨, 이 나무가 너무 길어서 잘라야겠어요. 톱 좀 가져다주세요.
              남자: 네, 금방 가져올게요.
            pictures:
              - eps-hammer
              - eps-scissors
              - eps-saw
              - eps-screwdriver
            answer: 3
            explanation:
              vi: Người nói nhờ mang 톱 (cái cưa) tới để cắt gỗ. Nghe thấy 자르다 bạn có thể nghĩ đến cái kéo, nhưng kéo là 가위. Hai hình còn lại là búa (망치) và tua vít (드라이버).
              en: The speaker asks for a saw, 톱, to cut the wood. 자르다 may suggest scissors, but those are 가위. The other pictures are a hammer (망치) and a screwdriver (드라이버).
          - category: Nghe chọn tranh
            points: 5
            text: 투안 씨는 무엇을 더 착용해야 합니까?
            script: |
              남자: 반장님, 안전모도 쓰고 장갑도 꼈습니다. 이제 들어가도 됩니까?
              여자: 잠깐만요, 투안 씨. 안에 먼지가 많으니까 마스크도 하세요.
            pictures:
              - eps-helmet
              - eps-gloves
              - eps-mask
              - eps-boots
            answer: 3
            explanation:
              vi: Bên trong nhiều bụi (먼지) nên tổ trưởng bảo đeo thêm khẩu trang. Mũ bảo hộ và găng tay có được nhắc tới, nhưng anh Tuấn đã mang rồi (쓰고, 꼈습니다), mà câu hỏi là cần mang thêm (더) thứ gì.
              en: It is dusty (먼지) inside, so the supervisor tells him to add a mask. The hard hat and gloves are mentioned, but Tuấn already has them on, and the question asks what more (더) he needs.
          - category: Nghe chọn tranh
            points: 5
            text: 오늘 안전 교육은 몇 시에 시작합니까?
            script: |
              남자: 오늘 안전 교육은 두 시에 시작하지요?
              여자: 아니요, 시간이 바뀌었어요. 세 시 반에 시작해서 네 시 반에 끝나요.
            pictures:
              - eps-clock-2-00
              - eps-clock-3-30
              - eps-clock-3-00
              - eps-clock-4-30
            answer: 2
            explanation:
              vi: Buổi học an toàn đã đổi giờ và bắt đầu lúc 세 시 반 (3 rưỡi). 2 giờ là giờ cũ, đã bị phủ nhận bằng 아니요; 4 rưỡi là giờ kết thúc.
              en: The safety training has moved and starts at 세 시 반, half past three. Two o'clock is the old time, rejected with 아니요, and half past four is when it ends.
          - category: Nghe chọn tranh
            points: 5
            text: 상자는 지금 어디에 있습니까?
            script: |
              여자: 탁자 위에 있던 부품 상자 못 봤어요?
              남자: 떨어질 것 같아서 제가 탁자 밑에 내려놓았어요.
            pictures:
              - eps-box-on-table
              - eps-box-on-chair
              - eps-box-under-chair
              - eps-box-under-table
            answer: 4
            explanation:
              vi: Chiếc thùng đã được đặt xuống 탁자 밑, tức gầm bàn. 탁자 위에 있던 (lúc trước ở trên bàn) là vị trí cũ. Cái ghế (의자) không được nhắc tới.
              en: The box was put down 탁자 밑, under the table. 탁자 위에 있던 (that was on the table) gives its earlier place. The chair (의자) is never mentioned.
      - instruction: '[28~32] 다음을 듣고 질문에 알맞은 대답을 고르십시오.'
        questions:
          - category: Nghe chọn câu trả lời
            points: 5
            script: '여자: 한국에 온 지 얼마나 됐어요?'
            options:
              - 여섯 달 됐어요.
              - 다섯 시간 걸려요.
              - 비행기로 왔어요.
              - 스물여섯 살이에요.
            answer: 1
            explanation:
              vi: -(으)ㄴ 지 얼마나 됐어요? hỏi đã được bao lâu, nên trả lời "Được sáu tháng rồi". 다섯 시간 걸려요 cũng là một khoảng thời gian nhưng trả lời cho câu hỏi đi mất bao lâu (얼마나 걸려요?).
              en: -(으)ㄴ 지 얼마나 됐어요? asks how long it has been, so the answer is "Six months". 다섯 시간 걸려요 is also a length of time, but says how long a journey takes (얼마나 걸려요?).
          - category: Nghe chọn câu trả lời
            points: 5
            script: '남자: 어디가 아파서 오셨어요?'
            options:
              - 허리를 다쳤어요.
              - 베트남에서 왔어요.
              - 약국은 일 층에 있어요.
              - 친구하고 같이 왔어요.
            answer: 1
            explanation:
              vi: Đây là câu bác sĩ hỏi bạn đau ở đâu, nên trả lời "Tôi bị thương ở lưng". Nếu chỉ nghe được 어디 và 오셨어요, bạn dễ chọn câu 2, nhưng câu đó trả lời cho 어디에서 오셨어요?
              en: This is a doctor asking where it hurts, so the answer is "I hurt my back". If you catch only 어디 and 오셨어요 you may pick option 2, which answers 어디에서 오셨어요?
          - category: Nghe chọn câu trả lời
            points: 5
            script: '여자: 이 기계를 사용할 줄 알아요?'
            options:
              - 네, 사용 방법을 몰라요.
              - 아니요, 아주 잘 다뤄요.
              - 아니요, 아직 못 배웠어요.
              - 네, 저도 그 사람을 알아요.
            answer: 3
            explanation:
              vi: Câu hỏi là "Bạn có biết dùng máy này không?", và "Không, tôi chưa được học" là câu trả lời hợp lý. Câu 1 tự mâu thuẫn, vì đã đáp 네 lại nói không biết cách dùng; câu 2 mâu thuẫn theo chiều ngược lại.
              en: The question is "Do you know how to use this machine?", and "No, I haven't been taught yet" fits. Option 1 contradicts itself by saying 네 and then "I don't know how"; option 2 does the reverse.
          - category: Nghe chọn câu trả lời
            points: 5
            script: '남자: 포장이 끝난 제품은 어디에 둘까요?'
            options:
              - 모두 오십 개예요.
              - 조금 전에 끝났어요.
              - 제가 혼자 포장했어요.
              - 창고에 쌓아 주세요.
            answer: 4
            explanation:
              vi: 어디에 둘까요? hỏi nên để hàng ở đâu, và chỉ câu 4 nêu nơi chốn (xếp vào kho). Câu 2 lặp lại từ 끝나다 vừa nghe nhưng trả lời cho câu hỏi "khi nào".
              en: 어디에 둘까요? asks where to put the goods, and only option 4 names a place, the warehouse. Option 2 echoes 끝나다 but answers "when".
          - category: Nghe chọn câu trả lời
            points: 5
            script: '여자: 어제 왜 회식에 안 왔어요?'
            options:
              - 회사 앞 식당에서 했어요.
              - 감기가 심해서 못 갔어요.
              - 회식은 일곱 시에 시작했어요.
              - 고기가 맛있어서 많이 먹었어요.
            answer: 2
            explanation:
              vi: 왜 안 왔어요? hỏi lý do vắng mặt ở buổi liên hoan, nên trả lời "Tôi bị cảm nặng nên không đi được". Câu 4 cũng nêu lý do bằng -어서, nhưng đó là lời của người đã đến ăn.
              en: 왜 안 왔어요? asks why you missed the staff dinner, so "I had a bad cold and couldn't go" fits. Option 4 also gives a reason with -어서, but is said by someone who was there.
      - instruction: '[33~35] 다음을 듣고 이어지는 말을 고르십시오.'
        questions:
          - category: Nghe chọn lời tiếp theo
            points: 5
            script: '남자: 저는 일이 다 끝나서 먼저 퇴근하겠습니다.'
            options:
              - 네, 어서 오세요.
              - 네, 처음 뵙겠습니다.
              - 네, 수고 많았어요.
              - 네, 잘 먹겠습니다.
            answer: 3
            explanation:
              vi: Khi đồng nghiệp xong việc và chào về trước, ta đáp 수고 많았어요 (anh vất vả rồi). 어서 오세요 là lời đón người mới đến, không dùng với người ra về. Câu 2 dùng khi gặp lần đầu, câu 4 trước bữa ăn.
              en: When a colleague finishes and leaves first, you say 수고 많았어요 (thanks for your hard work). 어서 오세요 welcomes someone arriving, not leaving. Option 2 is for a first meeting, and option 4 is said before eating.
          - category: Nghe chọn lời tiếp theo
            points: 5
            script: '여자: 반장님, 기계에서 이상한 소리가 나고 타는 냄새도 나요.'
            options:
              - 빨리 전원부터 끄세요.
              - 소리를 더 크게 해 주세요.
              - 냄새가 정말 좋네요.
              - 잘 고쳐 줘서 고마워요.
            answer: 1
            explanation:
              vi: Máy kêu lạ và có mùi khét (타는 냄새) là nguy hiểm, nên tổ trưởng bảo tắt nguồn ngay. Câu 2 lặp lại từ 소리 nhưng lại nhờ vặn to tiếng lên. Máy chưa được sửa nên câu 4 cũng không hợp.
              en: A strange noise and a smell of burning (타는 냄새) mean danger, so the supervisor says to cut the power at once. Option 2 echoes 소리 but asks for more volume. Nothing has been repaired, so option 4 does not fit either.
          - category: Nghe chọn lời tiếp theo
            points: 5
            script: |
              남자: 어제 여기에서 산 바지인데요. 좀 길어서 바꾸고 싶어요.
              여자: 네, 손님. 영수증 좀 보여 주시겠어요?
            options:
              - 네, 아주 잘 보여요.
              - 네, 여기 있습니다.
              - 네, 잘 어울리시네요.
              - 네, 제가 바꿔 드릴게요.
            answer: 2
            explanation:
              vi: Nhân viên xin xem hóa đơn, nên khách đưa ra và nói "Đây ạ". Câu 4 có từ 바꾸다 nhưng "Tôi sẽ đổi cho quý khách" là lời của nhân viên. 잘 보여요 nghĩa là "nhìn thấy rõ".
              en: The assistant asks to see the receipt, so the customer hands it over with "Here it is". Option 4 has 바꾸다, but "I'll exchange it for you" is the assistant's line. 잘 보여요 means "I can see it well".
      - instruction: '[36~40] 이야기를 듣고 질문에 알맞은 대답을 고르십시오.'
        questions:
          - category: Nghe hiểu hội thoại
            points: 5
            text: 두 사람은 어디에서 이야기하고 있습니까?
            script: |
              남자: 이 소포를 베트남으로 보내려고 하는데요.
              여자: 저울 위에 올려 주세요. 안에 뭐가 들어 있어요?
              남자: 옷하고 화장품이요. 비행기로 보내면 며칠 걸려요?
              여자: 일주일쯤 걸립니다. 여기에 받는 분 주소를 써 주세요.
            options:
              - 여행사
              - 옷 가게
              - 세탁소
              - 우체국
            answer: 4
            explanation:
              vi: Gửi bưu kiện (소포), cân hàng và ghi địa chỉ người nhận là những việc làm ở bưu điện. 베트남 và 비행기 gợi đến công ty du lịch (여행사), nhưng thứ đi máy bay ở đây là gói hàng.
              en: Sending a parcel (소포), weighing it and writing the recipient's address all happen at a post office. 베트남 and 비행기 suggest a travel agency (여행사), but it is the parcel that will fly.
          - category: Nghe hiểu hội thoại
            points: 5
            text: 투안 씨는 왜 금요일에 쉬려고 합니까?
            script: |
              남자: 반장님, 이번 주 금요일에 하루 쉬어도 될까요?
              여자: 왜요, 투안 씨? 또 이가 아파요?
              남자: 아니요, 치과 치료는 다 끝났어요. 동생이 한국에 처음 와서 공항에 데리러 가야 해요.
              여자: 그래요? 그럼 오늘 휴가 신청서를 내세요.
            options:
              - 치과에서 치료를 받으려고
              - 고향에 잠깐 다녀오려고
              - 동생의 이사를 도우려고
              - 동생을 마중 나가려고
            answer: 4
            explanation:
              vi: Anh Tuấn phải ra sân bay đón em; 데리러 가다 và 마중 나가다 ở đây đều là đi đón. Đau răng chỉ là phỏng đoán của tổ trưởng, và anh nói đã chữa xong.
              en: Tuấn has to collect his younger sibling from the airport; 데리러 가다 and 마중 나가다 both mean going to meet someone here. Toothache is only the supervisor's guess, and he says that the treatment is over.
          - category: Nghe hiểu hội thoại
            points: 5
            text: 투안 씨가 가장 먼저 할 일은 무엇입니까?
            script: |
              남자: 반장님, 조립을 다 했습니다. 이제 포장할까요?
              여자: 아니요, 투안 씨. 포장하기 전에 불량품이 있는지 확인해야 해요.
              남자: 네, 지금 바로 확인하겠습니다.
              여자: 아, 잠깐만요. 바닥에 기름이 흘렀네요. 위험하니까 이것부터 닦고 하세요.
            options:
              - 바닥의 기름을 닦습니다.
              - 불량품이 있는지 봅니다.
              - 제품을 상자에 포장합니다.
              - 남은 부품을 조립합니다.
            answer: 1
            explanation:
              vi: Câu cuối đổi thứ tự công việc, vì 이것부터 닦고 하세요 nghĩa là lau chỗ dầu này trước rồi hãy làm. Anh Tuấn định kiểm tra hàng lỗi ngay, nhưng việc đó lùi xuống thứ hai, rồi mới đến đóng gói.
              en: The last line changes the order, since 이것부터 닦고 하세요 means "wipe this up first". Tuấn was about to check for faulty goods, but that now comes second, and packing third.
          - category: Nghe hiểu hội thoại
            points: 5
            text: 들은 내용과 같은 것은 무엇입니까?
            script: |
              여자: 직원 여러분께 알려 드립니다. 오늘 오후 네 시에 화재 대피 훈련을 합니다. 비상벨이 울리면 기계를 끄고 주차장으로 모여 주십시오. 엘리베이터는 타지 말고 계단을 이용하십시오. 훈련은 이십 분쯤 걸립니다.
            options:
              - 훈련은 내일 오후에 합니다.
              - 훈련은 네 시간 동안 합니다.
              - 벨이 울리면 주차장으로 갑니다.
              - 훈련은 이십 분 후에 시작합니다.
            answer: 3
            explanation:
              vi: Thông báo yêu cầu khi chuông reo thì tắt máy và tập trung ở bãi đỗ xe. Câu 2 sai vì 네 시 là 4 giờ chiều, không phải bốn tiếng (네 시간); buổi diễn tập là vào hôm nay. Câu 4 sai vì 20 phút là thời gian diễn tập kéo dài (걸립니다), không phải thời gian chờ đến lúc bắt đầu.
              en: When the bell rings, staff are to stop the machines and gather in the car park. Option 2 confuses 네 시 (four o'clock) with 네 시간 (four hours), and the drill is today. Option 4 is wrong because 20 minutes is how long it takes (걸립니다), not how soon it starts.
          - category: Nghe hiểu hội thoại
            points: 5
            text: 이번 달 월급이 지난달보다 많은 이유는 무엇입니까?
            script: |
              남자: 지영 씨, 이번 달 월급이 지난달보다 많은데요. 기본급이 올랐어요?
              여자: 아니요, 기본급은 그대로예요. 이번 달에 토요일에 두 번 나와서 일했지요? 그 수당이 들어간 거예요.
              남자: 아, 그렇군요. 저는 추석 보너스도 들어온 줄 알았어요.
              여자: 그건 다음 달에 나와요.
            options:
              - 기본급이 올라서
              - 주말에 근무를 해서
              - 추석 보너스를 받아서
              - 기숙사비가 내려서
            answer: 2
            explanation:
              vi: Lương tăng vì có phụ cấp (수당) cho hai buổi làm thứ Bảy, tức là làm cuối tuần. Tiền thưởng Chuseok có được nhắc tới nhưng tháng sau mới có, còn lương cơ bản vẫn giữ nguyên (그대로).
              en: The extra is an allowance (수당) for working on two Saturdays, that is, at the weekend. The Chuseok bonus is mentioned but comes next month, and basic pay is unchanged (그대로).
