name:
  vi: Tiếng Hàn nơi làm việc
  en: Workplace Korean
  ko: 직장 한국어
description:
  vi: Dành cho bạn đã học sơ cấp và chuẩn bị sang Hàn Quốc làm việc. Ba chương dạy cách xin phép, nhận việc được giao và hiểu cảnh báo an toàn. Cuối khóa có đề thi thử EPS-TOPIK.
  en: For those who have the basics and are preparing to work in Korea. Three units teach you to ask permission, take instructions and understand safety warnings. It ends with an EPS-TOPIK mock exam.
  ko: 초급을 마치고 한국 취업을 준비하는 학습자를 위한 과정입니다. 세 단원에서 허락 구하기, 작업 지시와 안전 경고 이해하기를 배우고 EPS-TOPIK 모의고사로 마무리합니다.
units:
  - title:
      vi: Giờ giấc và nội quy
      en: Hours and rules
      ko: 근무 시간과 규칙
    free: true
    steps:
      - vocabulary/33-at-work
      - title:
          vi: Ngày đầu ở nhà máy
          en: The first day at the factory
          ko: 첫 출근
        body:
          vi: |
            Học xong chương này, bạn hỏi được giờ làm, biết xin phép (-아도/어도 돼요?) và nhận ra điều bị cấm (-(으)면 안 돼요). Bạn cũng gặp đuôi -(으)십시오, lối yêu cầu trang trọng trên bảng thông báo và trong đề thi.

            # Hội thoại

            Tổ trưởng (반장) phổ biến nội quy cho Nam.

            - 반장: 근무는 여덟 시부터입니다. 지각하면 안 됩니다. — Ca làm bắt đầu từ 8 giờ. Không được đi muộn.
            - 남: 네, 반장님. 공장 안에서 휴대폰을 써도 돼요? — Vâng, thưa tổ trưởng. Trong xưởng em có được dùng điện thoại không ạ?
            - 반장: 일할 때는 쓰면 안 됩니다. 휴식 시간에는 써도 됩니다. — Lúc làm việc thì không được. Giờ giải lao thì dùng được.
            - 남: 아파서 출근을 못 하면 어떻게 해요? — Nếu ốm không đi làm được thì em phải làm sao ạ?
            - 반장: 근무 시작 전에 저한테 전화하십시오. 연락 없이 결근하면 안 됩니다. — Hãy gọi cho tôi trước giờ làm. Không được nghỉ mà không báo.
            - 남: 알겠습니다. 그런데 금요일에 은행에 가야 되는데 한 시간 일찍 퇴근해도 돼요? — Em hiểu rồi ạ. À, thứ Sáu em phải ra ngân hàng, em về sớm một tiếng có được không ạ?
            - 반장: 네, 사무실에 가서 조퇴 신청서를 쓰십시오. — Được, cậu lên văn phòng viết đơn xin về sớm.
            - 남: 감사합니다. 열심히 하겠습니다. — Em cảm ơn ạ. Em sẽ cố gắng làm việc.

            # Gọi bằng chức danh

            Ở Việt Nam, bạn có thể gọi cấp trên là “anh”, “chị”. Ở công ty Hàn Quốc, hãy gọi chức danh kèm 님: 반장님, 사장님. Đừng gọi cấp trên bằng tên kèm 씨. Khi về trước người khác, bạn chào 먼저 들어가 보겠습니다 (Em xin phép về trước).

            Trước khi ký 계약서, hãy đọc kỹ các mục 근무 시간, 월급, 수당 và giữ một bản cho mình. Nếu chưa hiểu, bạn có thể hỏi: 집에서 읽어 보고 서명해도 돼요? (Tôi mang về đọc rồi ký có được không?)

            # Đến lượt bạn

            Hãy xin phép tổ trưởng hai việc: nghỉ một lát và đi vệ sinh. Rồi viết hai điều không được làm ở nơi bạn học hoặc làm việc. (Gợi ý: 잠깐 쉬어도 돼요? 화장실에 다녀와도 돼요?)
          en: |
            By the end of this unit you can ask about your hours, ask permission (-아도/어도 돼요?) and recognise what is forbidden (-(으)면 안 돼요). You also meet -(으)십시오, the formal request of notices and exam papers.

            # Dialogue

            The team leader (반장) takes Nam through the rules.

            - 반장: 근무는 여덟 시부터입니다. 지각하면 안 됩니다. — Work starts at eight. You must not be late.
            - 남: 네, 반장님. 공장 안에서 휴대폰을 써도 돼요? — I see. May I use my phone inside the factory?
            - 반장: 일할 때는 쓰면 안 됩니다. 휴식 시간에는 써도 됩니다. — Not while you are working. You may use it during breaks.
            - 남: 아파서 출근을 못 하면 어떻게 해요? — What do I do if I'm ill and can't come in?
            - 반장: 근무 시작 전에 저한테 전화하십시오. 연락 없이 결근하면 안 됩니다. — Ring me before the shift starts. You must not be absent without telling us.
            - 남: 알겠습니다. 그런데 금요일에 은행에 가야 되는데 한 시간 일찍 퇴근해도 돼요? — Understood. By the way, I have to go to the bank on Friday. May I leave an hour early?
            - 반장: 네, 사무실에 가서 조퇴 신청서를 쓰십시오. — Yes. Go to the office and fill in a request to leave early.
            - 남: 감사합니다. 열심히 하겠습니다. — Thank you. I'll work hard.

            # Use the job title

            In Vietnam you can call a manager anh or chị. In a Korean firm, use the title with 님: 반장님, 사장님. Do not call a superior by name with 씨. When you leave before the others, say 먼저 들어가 보겠습니다 (Excuse me for leaving first).

            Before you sign a 계약서, read what it says about 근무 시간, 월급 and 수당, and keep a copy. If you do not understand it, you can ask: 집에서 읽어 보고 서명해도 돼요? (May I read it at home and then sign?)

            # Your turn

            Ask your team leader for permission to take a short break, and to go to the toilet. Then write two things that are not allowed where you work or study. (Suggested answers: 잠깐 쉬어도 돼요? 화장실에 다녀와도 돼요?)
      - grammar/17-rules-at-work
  - title:
      vi: Dụng cụ và công việc
      en: Tools and tasks
      ko: 도구와 작업
    steps:
      - vocabulary/34-tools-and-tasks
      - title:
          vi: Nghe giao việc và hỏi lại
          en: Taking and checking instructions
          ko: 작업 지시 확인하기
        body:
          vi: |
            Chương này giúp bạn nghe ra ba điều trong một lời giao việc: làm gì trước (-고 나서, “xong rồi thì”), cái gì cần để sẵn (-아/어 놓다) và làm như thế nào (-게). Quan trọng không kém là biết hỏi lại khi chưa rõ.

            # Hội thoại

            Tổ trưởng giao việc buổi chiều cho Hoa.

            - 반장: 호아 씨, 이 부품을 조립하고 나서 하나씩 검사하세요. — Hoa này, lắp xong mấy linh kiện này thì kiểm tra từng cái một nhé.
            - 호아: 네. 나사는 어떻게 조여요? — Vâng. Ốc vít thì siết thế nào ạ?
            - 반장: 드라이버로 단단하게 조이세요. 불량은 빨간색 상자에 모아 놓고, 나머지는 창고로 옮겨 놓으세요. — Dùng tua vít siết cho chặt. Hàng lỗi thì gom vào thùng đỏ, số còn lại chuyển sẵn vào kho.
            - 호아: 죄송하지만 다시 한번 천천히 말씀해 주세요. — Em xin lỗi, anh nói lại chậm một lần nữa giúp em ạ.
            - 반장: 불량은 빨간색 상자, 나머지는 창고요. — Hàng lỗi vào thùng đỏ, còn lại vào kho.
            - 호아: 검사하고 나서 불량만 빨간색 상자에 넣어요. 맞지요? — Kiểm tra xong, chỉ hàng lỗi mới cho vào thùng đỏ. Đúng không ạ?
            - 반장: 맞아요. 내일 아침에 차에 실을 거니까 상자를 너무 높게 쌓지 마세요. — Đúng rồi. Sáng mai sẽ chất lên xe nên đừng xếp thùng cao quá.
            - 호아: 알겠습니다. 끝나고 나서 도구도 깨끗하게 정리해 놓겠습니다. — Vâng ạ. Xong việc em sẽ dọn luôn dụng cụ cho gọn sạch.

            # Chưa hiểu thì đừng nói 네

            Người Việt hay “dạ”, “vâng” để tỏ ý đang lắng nghe. Nhưng sau một lời giao việc, 네 sẽ được hiểu là “tôi rõ rồi và sẽ làm”. Hỏi lại chỉ mất vài giây, còn làm sai có thể hỏng cả lô hàng. Hãy thuộc ba câu này:

            - 다시 한번 말씀해 주세요. — Xin nói lại một lần nữa.
            - 한번 보여 주세요. — Xin làm mẫu cho tôi xem.
            - 이렇게 하면 돼요? — Làm thế này có được không?

            Cấp trên có thể nói trống, không có 요: 옮겨 놔 chính là 옮겨 놓으세요. Bạn cần nghe hiểu lối nói ấy, nhưng vẫn đáp bằng 요 hoặc -습니다.

            # Đến lượt bạn

            Tổ trưởng nói: 기계를 끄고 나서 가위를 상자에 넣어 놓으세요. Bạn phải làm gì trước, và cuối cùng cái kéo nằm ở đâu? Hãy nhắc lại bằng tiếng Hàn để xác nhận, kết thúc bằng 맞지요? (Đáp án: tắt máy trước, rồi cất kéo vào thùng.)
          en: |
            This unit helps you pick out three things in an instruction: what comes first (-고 나서), what to leave ready (-아/어 놓다) and how to do it (-게). It matters just as much to ask again when you are not sure.

            # Dialogue

            The team leader gives Hoa her work for the afternoon.

            - 반장: 호아 씨, 이 부품을 조립하고 나서 하나씩 검사하세요. — Hoa, assemble these parts and then inspect them one by one.
            - 호아: 네. 나사는 어떻게 조여요? — Right. How do I tighten the screws?
            - 반장: 드라이버로 단단하게 조이세요. 불량은 빨간색 상자에 모아 놓고, 나머지는 창고로 옮겨 놓으세요. — Do them up firmly with a screwdriver. Collect the rejects in the red box, and move the rest to the storeroom.
            - 호아: 죄송하지만 다시 한번 천천히 말씀해 주세요. — Sorry, could you say that again slowly?
            - 반장: 불량은 빨간색 상자, 나머지는 창고요. — Rejects in the red box, the rest in the storeroom.
            - 호아: 검사하고 나서 불량만 빨간색 상자에 넣어요. 맞지요? — After inspecting them, I put only the rejects in the red box. Is that right?
            - 반장: 맞아요. 내일 아침에 차에 실을 거니까 상자를 너무 높게 쌓지 마세요. — That's right. We're loading them tomorrow morning, so don't stack the boxes too high.
            - 호아: 알겠습니다. 끝나고 나서 도구도 깨끗하게 정리해 놓겠습니다. — Understood. When I've finished, I'll leave the tools clean and tidy too.

            # Do not say 네 until you understand

            Vietnamese speakers often say dạ or vâng to show that they are listening. After an instruction, 네 is taken to mean “I understand and will do it”. Asking again takes seconds, while a mistake can spoil a whole batch. Learn these three by heart:

            - 다시 한번 말씀해 주세요. — Please say that again.
            - 한번 보여 주세요. — Please show me.
            - 이렇게 하면 돼요? — Is this the right way?

            A superior may speak plainly, without 요: 옮겨 놔 is the same as 옮겨 놓으세요. You need to understand that style, but still answer with 요 or -습니다.

            # Your turn

            The team leader says: 기계를 끄고 나서 가위를 상자에 넣어 놓으세요. What do you do first, and where do the scissors end up? Say it back in Korean to check, ending with 맞지요? (Answer: switch off the machine first, then put the scissors away in the box.)
      - grammar/18-giving-instructions
  - title:
      vi: An toàn lao động
      en: Safety at work
      ko: 산업 안전
    steps:
      - vocabulary/35-safety
      - title:
          vi: Báo ngay khi có sự cố
          en: Reporting an accident
          ko: 사고 알리기
        body:
          vi: |
            Bạn sẽ hiểu lời nhắc đề phòng (-지 않도록, “kẻo”), tả được tình trạng trước mắt (-아/어 있다) và báo tai nạn xảy ra khi đang làm gì (-다가). Sau phần ngữ pháp là đề thi thử EPS-TOPIK.

            # Hội thoại

            Minh chạy đến tìm tổ trưởng.

            - 민: 반장님, 창고에서 사고가 났어요! 준호 씨가 상자를 옮기다가 넘어졌어요. — Tổ trưởng ơi, trong kho có tai nạn! Anh Junho đang chuyển thùng thì bị ngã.
            - 반장: 많이 다쳤어요? — Cậu ấy bị thương nặng không?
            - 민: 안전모를 써서 머리는 괜찮은데 다리를 못 움직여요. 지금 바닥에 누워 있어요. — Nhờ đội mũ bảo hộ nên đầu không sao, nhưng chân không cử động được. Anh ấy đang nằm trên sàn ạ.
            - 반장: 제가 119에 신고해서 구급차를 부를게요. 왜 넘어졌어요? — Tôi sẽ gọi 119 xin xe cấp cứu. Sao lại ngã?
            - 민: 바닥이 젖어 있어서 미끄러워요. 옆에 전선도 떨어져 있어요. — Sàn bị ướt nên trơn ạ. Bên cạnh còn có dây điện rơi xuống nữa.
            - 반장: 위험하니까 만지지 마세요. 감전되지 않도록 전기부터 끌게요. — Nguy hiểm đấy, đừng chạm vào. Tôi sẽ ngắt điện trước kẻo bị điện giật.
            - 민: 저는 뭘 할까요? — Em làm gì bây giờ ạ?
            - 반장: 다른 사람들이 들어가지 않도록 입구에 서 있으세요. — Cậu đứng ở cửa, đừng để ai khác đi vào.

            # Những chữ phải nhận ra ngay

            Biển báo thường không viết thành câu mà dùng từ gốc Hán, với từ quan trọng nhất ở cuối. Âm Hán Việt giúp bạn nhớ nhanh:

            - 금지 (cấm chỉ) là cấm: 출입 금지, cấm ra vào.
            - 주의 (chú ý) là coi chừng: 감전 주의, coi chừng điện giật.
            - 착용 là phải mang, mặc: 안전모 착용, phải đội mũ bảo hộ.

            Ở Hàn Quốc, số gọi cứu hỏa và cấp cứu đều là 119 (đọc là 일일구). Lúc nguy cấp, không cần câu lịch sự. Hãy hô to 불이야! (Cháy!), 위험해요! (Nguy hiểm!) hoặc 도와주세요! (Giúp tôi với!). Bài này chỉ dạy tiếng; khi làm việc, bạn hãy theo hướng dẫn an toàn của nơi mình làm.

            # Đến lượt bạn

            Tập gọi 119 thành tiếng, không bấm máy: nói địa chỉ trước, rồi ai bị làm sao khi đang làm gì, và xin xe cấp cứu. Hai câu sau có thể là: 동료가 일하다가 화상을 입었어요. 구급차를 보내 주세요. Nếu đang ở Hàn Quốc, hãy học thuộc địa chỉ nơi làm việc ngay hôm nay.
          en: |
            You will be able to understand a precaution (-지 않도록), describe the state that things are in (-아/어 있다) and report what someone was doing when an accident happened (-다가). An EPS-TOPIK mock exam follows the grammar.

            # Dialogue

            Minh runs to find the team leader.

            - 민: 반장님, 창고에서 사고가 났어요! 준호 씨가 상자를 옮기다가 넘어졌어요. — There's been an accident in the storeroom! Junho fell while he was moving boxes.
            - 반장: 많이 다쳤어요? — Is he badly hurt?
            - 민: 안전모를 써서 머리는 괜찮은데 다리를 못 움직여요. 지금 바닥에 누워 있어요. — He had his hard hat on, so his head is all right, but he can't move his leg. He's lying on the floor.
            - 반장: 제가 119에 신고해서 구급차를 부를게요. 왜 넘어졌어요? — I'll ring 119 for an ambulance. Why did he fall?
            - 민: 바닥이 젖어 있어서 미끄러워요. 옆에 전선도 떨어져 있어요. — The floor is wet and slippery. There's a fallen cable next to it too.
            - 반장: 위험하니까 만지지 마세요. 감전되지 않도록 전기부터 끌게요. — That's dangerous, so don't touch it. I'll cut the power first so that nobody gets a shock.
            - 민: 저는 뭘 할까요? — What shall I do?
            - 반장: 다른 사람들이 들어가지 않도록 입구에 서 있으세요. — Stand at the entrance so that nobody else goes in.

            # Words to know at a glance

            Signs tend to use Sino-Korean nouns in place of sentences, with the key word last:

            - 금지 forbids: 출입 금지, no entry.
            - 주의 warns: 감전 주의, danger of electric shock.
            - 착용 tells you to wear something: 안전모 착용, wear a hard hat.

            In Korea, 119 (read 일일구) is the number for both the fire brigade and an ambulance. An emergency needs no polite sentences. Shout 불이야! (Fire!), 위험해요! (Look out!) or 도와주세요! (Help!). This lesson teaches only the language: at work, follow your workplace's safety instructions.

            # Your turn

            Rehearse a call to 119 aloud, without dialling. Give the address first, then who was hurt and what they were doing, and ask for an ambulance. The last two sentences could be: 동료가 일하다가 화상을 입었어요. 구급차를 보내 주세요. If you are in Korea, learn your workplace's address by heart today.
      - grammar/19-warnings
      - exams/3-eps-topik
