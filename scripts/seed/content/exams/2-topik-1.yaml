name:
  vi: Đề thi thử TOPIK I
  en: TOPIK I mock exam
  ko: TOPIK I 모의고사
description:
  vi: Đề đầy đủ gồm 30 câu nghe và 40 câu đọc trong 100 phút, đi từ dễ đến khó theo các dạng bài của kỳ thi thật. Câu nào cũng có giải thích. Đây là đề luyện tập, không phải đề chính thức, nên cấp độ bạn đạt được chỉ để tham khảo.
  en: A full paper of 30 listening and 40 reading questions in 100 minutes, rising in difficulty through the question types of the real test, with every answer explained. It is for practice and is not an official paper, so the level it gives you is only a guide.
  ko: 실제 시험의 문제 유형에 맞춘 듣기 30문항과 읽기 40문항을 100분 동안 풉니다. 모든 문항에 해설이 있습니다. 공식 문제가 아닌 연습 문제이므로 등급은 참고만 하십시오.
level: beginner
blueprint: topik-1
whole: true
sections:
  - name: 듣기
    skill: listen
    minutes: 40
    parts:
      - instruction: '[1~4] 다음을 듣고 물음에 맞는 대답을 고르십시오.'
        questions:
          - category: Nghe chọn lời đáp
            points: 4
            script: '남자: 열쇠가 있어요?'
            options:
              - 네, 열쇠예요.
              - 네, 열쇠가 있어요.
              - 아니요, 열쇠가 작아요.
              - 아니요, 열쇠가 아니에요.
            answer: 2
            explanation:
              vi: 있어요? hỏi có hay không, nên đáp 네, 있어요 hoặc 아니요, 없어요. 열쇠예요 và 열쇠가 아니에요 trả lời cho một câu hỏi khác, “Đây có phải là chìa khóa không?”.
              en: 있어요? asks whether you have something, so the reply is 네, 있어요 or 아니요, 없어요. 열쇠예요 and 열쇠가 아니에요 answer a different question, “Is it a key?”
          - category: Nghe chọn lời đáp
            points: 4
            script: '여자: 가방이 무거워요?'
            options:
              - 네, 가방이 없어요.
              - 네, 제 가방이에요.
              - 아니요, 가방이 아주 비싸요.
              - 아니요, 가방이 가벼워요.
            answer: 4
            explanation:
              vi: Câu hỏi là túi có nặng (무겁다) không. Sau 아니요 cần từ trái nghĩa, 가볍다 (nhẹ). Câu 3 cũng mở đầu bằng 아니요 nhưng 비싸요 nói về giá tiền.
              en: The question is whether the bag is heavy (무겁다). After 아니요 you need the opposite, 가볍다 (light). Option 3 also starts with 아니요, but 비싸요 is about price.
          - category: Nghe chọn lời đáp
            points: 3
            script: '남자: 누구하고 배드민턴을 쳐요?'
            options:
              - 언니하고 쳐요.
              - 공원에서 쳐요.
              - 토요일에 쳐요.
              - 한 시간 쳐요.
            answer: 1
            explanation:
              vi: 누구하고 là “với ai”, nên câu trả lời phải nêu một người, ở đây là chị gái. Cả bốn câu đều có 쳐요, nhưng 공원에서 trả lời cho 어디에서, 토요일에 cho 언제, còn 한 시간 cho 얼마나.
              en: 누구하고 means “with whom”, so the reply names a person, here an older sister. All four end in 쳐요, but 공원에서 says where, 토요일에 when and 한 시간 for how long.
          - category: Nghe chọn lời đáp
            points: 3
            script: '여자: 우표를 몇 장 샀어요?'
            options:
              - 어제 샀어요.
              - 우체국에서 샀어요.
              - 다섯 장 샀어요.
              - 카드로 샀어요.
            answer: 3
            explanation:
              vi: 몇 장 hỏi số lượng của vật mỏng như tem hay vé, nên đáp 다섯 장 (năm con tem). Nghe 우표 bạn dễ nghĩ ngay đến 우체국, nhưng người ta không hỏi mua ở đâu.
              en: 몇 장 asks how many flat things, such as stamps or tickets, so the reply is 다섯 장 (five). 우표 brings 우체국 to mind, but nobody asked where they were bought.
      - instruction: '[5~6] 다음을 듣고 이어지는 말을 고르십시오.'
        questions:
          - category: Nghe chọn lời đáp
            points: 4
            script: '남자: 란 씨, 내일 시험 잘 보세요.'
            options:
              - 네, 반가워요.
              - 네, 축하해요.
              - 네, 고마워요.
              - 네, 어서 오세요.
            answer: 3
            explanation:
              vi: 시험 잘 보세요 là lời chúc thi tốt, và người được chúc sẽ cảm ơn. 축하해요 dùng để chúc mừng người khác về một tin vui đã có, không dùng để đáp lại lời chúc.
              en: 시험 잘 보세요 wishes someone luck in an exam, and the natural reply is thanks. 축하해요 congratulates another person on good news; it does not answer a good wish.
          - category: Nghe chọn lời đáp
            points: 3
            script: '여자: 죄송하지만 사진 좀 찍어 주시겠어요?'
            options:
              - 네, 거기 서세요.
              - 네, 잘 지냈어요.
              - 네, 부탁합니다.
              - 네, 다녀오겠습니다.
            answer: 1
            explanation:
              vi: Người nói nhờ chụp ảnh giúp, nên người nhận lời đáp “Vâng, chị đứng đó nhé”. 부탁합니다 là lời của người đi nhờ; nó chỉ hợp khi ai đó đề nghị chụp cho bạn (찍어 드릴까요?).
              en: The speaker asks to have a photo taken, so the helper says “Yes, stand there”. 부탁합니다 belongs to the person who wants the favour, and would answer an offer (찍어 드릴까요?).
      - instruction: '[7~10] 여기는 어디입니까? 알맞은 것을 고르십시오.'
        questions:
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              여자: 어서 오세요. 무슨 책을 찾으세요?
              남자: 한국 요리책을 한 권 사고 싶어요.
            options: [식당, 도서관, 교실, 서점]
            answer: 4
            explanation:
              vi: Người khách muốn mua (사고 싶어요) một cuốn sách, nên đây là hiệu sách. Ở thư viện bạn cũng tìm sách nhưng để mượn (빌리다). 요리 chỉ là đề tài của cuốn sách.
              en: The customer wants to buy (사고 싶어요) a book, so this is a bookshop. You look for books in a library too, but to borrow (빌리다) them. 요리 is only the book's subject.
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              남자: 여권 여기 있습니다. 이 가방은 부치고 싶어요.
              여자: 네. 비행기는 출발 삼십 분 전부터 타실 수 있습니다.
            options: [호텔, 공항, 우체국, 기차역]
            answer: 2
            explanation:
              vi: Đưa hộ chiếu, gửi hành lý rồi được báo giờ lên máy bay (비행기) là ở sân bay. 부치다 cũng dùng ở bưu điện, nhưng ở đó không ai dặn bạn giờ lên máy bay.
              en: He shows a passport, checks in a bag and is told when to board the plane (비행기), so this is an airport. 부치다 is also used at a post office, but nobody boards a plane there.
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              여자: 치마에 커피를 쏟았어요. 내일까지 깨끗하게 될까요?
              남자: 네, 오늘 빨아 놓을게요. 내일 찾으러 오세요.
            options: [세탁소, 커피숍, 미용실, 옷 가게]
            answer: 1
            explanation:
              vi: Người chủ tiệm nhận giặt (빨다) chiếc váy và hẹn mai đến lấy, nên đây là tiệm giặt là. Cà phê chỉ là thứ làm bẩn váy, và không ai mua quần áo ở đây cả.
              en: The shopkeeper will wash (빨다) the skirt for collection tomorrow, so this is a laundry. Coffee is only what stained the skirt, and nobody is buying clothes.
          - category: Nghe đoán nơi chốn, chủ đề
            points: 4
            script: |
              남자: 여러분, 이쪽을 보세요. 이 그릇은 오백 년 전에 왕이 사용한 것입니다.
              여자: 정말 아름답네요. 사진을 찍어도 돼요?
            options: [사진관, 백화점, 박물관, 여행사]
            answer: 3
            explanation:
              vi: Hướng dẫn viên đang giới thiệu chiếc bát nhà vua dùng 500 năm trước (오백 년 전), nên đây là bảo tàng. Người khách chỉ xin phép chụp hiện vật, chứ không đến tiệm ảnh (사진관) để được chụp.
              en: A guide is showing a bowl that a king used 500 years ago (오백 년 전), so this is a museum. The visitor only asks to photograph it; she is not at a photo studio (사진관).
      - instruction: '[11~14] 다음은 무엇에 대해 말하고 있습니까? 알맞은 것을 고르십시오.'
        questions:
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              남자: 저는 요리사예요. 호아 씨는요?
              여자: 저는 간호사예요.
            options: [이름, 음식, 나라, 직업]
            answer: 4
            explanation:
              vi: 요리사 (đầu bếp) và 간호사 (y tá) đều là nghề nghiệp, 직업. Đừng chọn 음식 chỉ vì nghe thấy 요리; đuôi 사 cho biết đó là người làm nghề.
              en: 요리사 (cook) and 간호사 (nurse) are both jobs, 직업. Do not choose 음식 just because you heard 요리; the ending 사 makes it a person.
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              여자: 이 수박 한 통에 얼마예요?
              남자: 어제는 이만 원이었는데 오늘은 만 오천 원이에요.
            options: [맛, 값, 요일, 날짜]
            answer: 2
            explanation:
              vi: 얼마예요? và các số tiền tính bằng 원 cho thấy hai người nói về giá, 값. 어제 và 오늘 chỉ dùng để so sánh hai mức giá, không ai hỏi ngày tháng (날짜).
              en: 얼마예요? and the sums in 원 show that the topic is price, 값. 어제 and 오늘 only compare two prices; nobody asks the date (날짜).
          - category: Nghe đoán nơi chốn, chủ đề
            points: 4
            script: |
              남자: 저는 스키를 탈 수 있어서 겨울이 좋아요.
              여자: 그래요? 저는 꽃이 피는 봄이 제일 좋아요.
            options: [운동, 계절, 휴일, 선물]
            answer: 2
            explanation:
              vi: Một người thích mùa đông (겨울), người kia thích mùa xuân (봄), nên chủ đề chung là mùa, 계절. Trượt tuyết chỉ là lý do của một người, nên 운동 không phải chủ đề.
              en: One likes winter (겨울) and the other spring (봄), so the shared topic is seasons, 계절. Skiing is only one speaker's reason, so sport (운동) is not the topic.
          - category: Nghe đoán nơi chốn, chủ đề
            points: 3
            script: |
              여자: 새로 이사한 곳은 어때요?
              남자: 방이 두 개고 부엌도 넓어서 마음에 들어요.
            options: [집, 가구, 교통, 고향]
            answer: 1
            explanation:
              vi: Nơi mới chuyển đến có hai phòng và bếp rộng, tức là hai người nói về căn nhà. 방 và 부엌 là các phần của nhà, không phải đồ nội thất (가구) như giường hay tủ.
              en: The new place has two rooms and a large kitchen, so they are talking about a home. 방 and 부엌 are parts of a home, not furniture (가구) such as a bed or wardrobe.
      - instruction: '[15~16] 다음을 듣고 가장 알맞은 그림을 고르십시오.'
        questions:
          - category: Nghe hiểu chi tiết
            points: 4
            script: |
              여자: 민수 씨, 어깨가 다 젖어요. 이쪽으로 더 오세요.
              남자: 고마워요. 우산이 커서 둘이 같이 써도 괜찮네요.
            pictures:
              - topik-rain-two-umbrellas
              - topik-rain-running
              - topik-rain-one-umbrella
              - topik-umbrella-shop
            answer: 3
            explanation:
              vi: 둘이 같이 써도 cho biết hai người đang che chung một chiếc ô dưới mưa. Tranh 1 cũng có mưa và ô, nhưng mỗi người một chiếc. Ở tranh 2 không ai có ô, còn tranh 4 là cảnh mua ô.
              en: 둘이 같이 써도 shows that the two are sharing one umbrella in the rain. Picture 1 has rain and umbrellas too, but one each. Nobody has one in picture 2, and picture 4 is a shop.
          - category: Nghe hiểu chi tiết
            points: 4
            script: |
              여자: 시계를 조금만 더 위로 올려 보세요.
              남자: 이렇게요? 그럼 여기에 걸게요.
            pictures:
              - topik-hanging-picture
              - topik-hanging-clock
              - topik-clock-in-box
              - topik-clock-over-sofa
            answer: 2
            explanation:
              vi: Một người bảo nâng đồng hồ (시계) lên cao thêm, người kia đáp sẽ treo (걸게요) ở đó, tức là họ đang treo đồng hồ. Tranh 1 đúng động tác nhưng vật được treo là bức tranh. Ở tranh 4, đồng hồ đã treo xong.
              en: One says to raise the clock (시계) a little and the other will hang it (걸게요) there, so they are putting a clock up. Picture 1 has the right action with a painting. In picture 4 the clock is already up.
      - instruction: '[17~21] 다음을 듣고 대화 내용과 같은 것을 고르십시오. 남자가 먼저 말합니다.'
        questions:
          - category: Nghe hiểu chi tiết
            points: 3
            script: |
              남자: 지영 씨, 점심 먹으러 식당에 갈까요?
              여자: 저는 집에서 김밥을 싸 왔어요. 많으니까 민수 씨도 여기서 같이 먹어요.
              남자: 좋아요. 그럼 제가 주스를 사 올게요.
            options:
              - 여자는 점심을 벌써 먹었습니다.
              - 남자는 김밥을 사러 갑니다.
              - 두 사람은 식당에 갈 겁니다.
              - 여자는 김밥을 가져왔습니다.
            answer: 4
            explanation:
              vi: 김밥을 싸 왔어요 nghĩa là cô ấy làm kimbap ở nhà rồi mang đến. Câu 2 sai vì thứ anh ấy đi mua (사 올게요) là nước trái cây. Đi nhà hàng chỉ là lời rủ lúc đầu.
              en: 김밥을 싸 왔어요 means that she packed gimbap at home and brought it. Option 2 is wrong because what he will buy (사 올게요) is juice. The restaurant was only his first suggestion.
          - category: Nghe hiểu chi tiết
            points: 3
            script: |
              남자: 저기요, 여기에서 십오 번 버스를 타면 시청에 가요?
              여자: 아니요, 시청은 반대쪽이에요. 건너편 정류장에서 타세요.
              남자: 아, 거기에서도 십오 번을 타면 돼요?
              여자: 네. 세 정류장만 가면 시청이에요.
            options:
              - 남자는 길을 건너야 합니다.
              - 여자는 시청에서 일합니다.
              - 십오 번 버스는 시청에 안 갑니다.
              - 남자는 버스를 세 번 타야 합니다.
            answer: 1
            explanation:
              vi: Anh ấy phải đón xe ở bến bên kia đường (건너편), tức là phải sang đường. Câu 3 sai vì xe số 15 vẫn đến tòa thị chính, chỉ là phải đi chiều ngược lại. 세 정류장 là ba bến, không phải ba chuyến xe.
              en: He needs the stop opposite (건너편), so he must cross the road. Option 3 is wrong because the number 15 does go to City Hall, in the other direction. 세 정류장 is three stops, not three buses.
          - category: Nghe hiểu chi tiết
            points: 3
            script: |
              남자: 수진 씨, 그 자전거 새로 샀어요?
              여자: 아니요, 언니가 외국에 가면서 줬어요. 지난주부터 이걸 타고 출근해요.
              남자: 회사까지 멀지 않아요?
              여자: 이십 분쯤 걸려요. 아침에는 길이 막혀서 버스보다 빨라요.
            options:
              - 여자는 지난주에 자전거를 샀습니다.
              - 여자는 언니와 외국에 갑니다.
              - 여자는 자전거로 회사에 다닙니다.
              - 아침에는 버스가 자전거보다 빠릅니다.
            answer: 3
            explanation:
              vi: 이걸 타고 출근해요 nghĩa là cô ấy đi làm bằng chiếc xe đạp này. Câu 1 sai vì xe là chị gái cho; tuần trước là lúc cô ấy bắt đầu đạp xe đi làm. Câu 4 đảo ngược phép so sánh 버스보다 빨라요.
              en: 이걸 타고 출근해요 means that she rides this bicycle to work. Option 1 is wrong because her sister gave it to her; last week is when she began riding it. Option 4 reverses 버스보다 빨라요.
          - category: Nghe hiểu chi tiết
            points: 3
            script: |
              남자: 여보세요. 토요일 저녁 여섯 시에 네 명 예약했는데요. 두 명이 더 가도 될까요?
              여자: 죄송하지만 손님, 여섯 분이 앉으실 자리는 일곱 시부터 있습니다.
              남자: 그럼 일곱 시로 해 주세요. 차를 가져가도 되지요?
              여자: 네, 식당 뒤에 주차장이 있습니다.
            options:
              - 남자는 예약을 취소했습니다.
              - 이 식당에는 주차장이 없습니다.
              - 토요일에 모두 일곱 명이 갑니다.
              - 남자는 예약 시간을 바꿨습니다.
            answer: 4
            explanation:
              vi: Anh ấy đã đặt bàn lúc 6 giờ rồi đổi sang 7 giờ (일곱 시로 해 주세요), chứ không hủy. Câu 3 lẫn giờ với số người; bốn người thêm hai là sáu (여섯 분).
              en: He had booked for six o'clock and moves to seven (일곱 시로 해 주세요) without cancelling. Option 3 confuses the time with the party; four and two more make six people (여섯 분).
          - category: Nghe hiểu chi tiết
            points: 3
            script: |
              남자: 어제 이 도서관에 목도리를 놓고 갔는데요. 혹시 여기 있어요?
              여자: 어제 들어온 목도리가 두 개 있어요. 무슨 색이에요?
              남자: 회색이요. 어머니가 만들어 주신 거라서 꼭 찾고 싶어요.
              여자: 아, 이거네요. 여기에 이름과 전화번호를 쓰고 가져가세요.
            options:
              - 남자는 어제 도서관에 왔습니다.
              - 남자는 목도리 두 개를 잃어버렸습니다.
              - 남자는 어머니께 목도리를 드렸습니다.
              - 여자는 목도리를 못 찾았습니다.
            answer: 1
            explanation:
              vi: Hôm qua anh ấy để quên khăn ở thư viện này, vậy hôm qua anh ấy đã đến đây. Câu 2 sai vì hai chiếc là số khăn thư viện đang giữ. Câu 3 nói ngược; mẹ mới là người làm khăn cho anh ấy (만들어 주신).
              en: He left his scarf in this library yesterday, so he was here then. Option 2 is wrong because two is the number of scarves handed in. Option 3 is backwards; his mother made it for him (만들어 주신).
      - instruction: '[22~24] 다음을 듣고 <u>여자</u>의 중심 생각을 고르십시오. 남자가 먼저 말합니다.'
        questions:
          - category: Nghe hiểu ý chính
            points: 3
            script: |
              남자: 란 씨는 책을 읽을 때 왜 사전을 바로 안 봐요?
              여자: 저는 모르는 단어가 나오면 먼저 앞뒤 문장을 보고 뜻을 생각해 봐요.
              남자: 바로 찾는 게 더 빠르지 않아요?
              여자: 빠르지만 금방 잊어버려요. 생각해 본 후에 찾아야 오래 기억할 수 있어요.
            options:
              - 모르는 단어는 사전에서 바로 찾아야 합니다.
              - 단어의 뜻을 먼저 생각해 보는 게 좋습니다.
              - 어려운 단어가 없는 책을 골라서 읽어야 합니다.
              - 책은 빨리 읽는 것이 중요합니다.
            answer: 2
            explanation:
              vi: Lan cho rằng tự đoán nghĩa trước rồi mới tra thì nhớ lâu (생각해 본 후에 찾아야). Tra từ điển ngay, như ở câu 1, là ý của người nam.
              en: Lan believes that you remember a word longer if you think before looking it up (생각해 본 후에 찾아야). Looking it up at once, as in option 1, is the man's idea.
          - category: Nghe hiểu ý chính
            points: 3
            script: |
              남자: 지영 씨, 이 감자 좀 보세요. 한 상자를 사면 훨씬 싸요.
              여자: 그걸 언제 다 먹어요? 지난번에 산 양파도 반이나 버렸어요.
              남자: 그래도 오늘만 할인하는데 한 상자 삽시다.
              여자: 준호 씨, 남아서 버리면 싼 게 아니에요. 이번 주에 먹을 것만 사요.
            options:
              - 채소는 할인할 때 많이 사야 합니다.
              - 감자보다 양파를 사고 싶습니다.
              - 오래된 음식은 빨리 버리는 게 좋습니다.
              - 채소는 필요한 만큼만 사야 합니다.
            answer: 4
            explanation:
              vi: Theo người nữ, mua rẻ mà phải bỏ đi thì không còn là rẻ, nên chỉ mua đủ ăn (먹을 것만 사요). Câu 1 là ý của người nam. Cô ấy nhắc chuyện bỏ hành tây vì tiếc, không phải để khuyên bỏ đồ cũ.
              en: To her, food that is thrown away was never cheap, so they should buy only what they will eat (먹을 것만 사요). Option 1 is the man's view. She mentions the onions as a waste, not as advice to throw food out.
          - category: Nghe hiểu ý chính
            points: 3
            script: |
              남자: 네, 아파트 관리 사무소입니다.
              여자: 안내 방송 때문에 전화드렸어요. 저는 낮에 회사에 있어서 방송을 못 들어요. 어제도 물이 안 나오는 걸 저만 몰랐어요.
              남자: 그러셨어요? 방송은 오전과 오후에 한 번씩 하고 있는데요.
              여자: 집에 없는 사람도 알 수 있게 그런 일은 문자로도 보내 주세요.
            options:
              - 낮에는 안내 방송을 하지 않으면 좋겠습니다.
              - 물이 안 나오는 곳을 빨리 고쳐야 합니다.
              - 중요한 안내는 문자로도 받고 싶습니다.
              - 안내 방송 소리가 더 커야 합니다.
            answer: 3
            explanation:
              vi: Điều cô ấy muốn nằm ở câu cuối, 문자로도 보내 주세요 (hãy gửi cả bằng tin nhắn). Trợ từ 도 cho thấy cô ấy không đòi bỏ loa thông báo như câu 1. Chuyện mất nước chỉ là một ví dụ.
              en: Her request comes last, 문자로도 보내 주세요 (send it by text as well). 도 shows that she is not asking for the announcements to stop, as in option 1. The water being off is only an example.
      - instruction: '[25~26] 다음을 듣고 물음에 답하십시오.'
        script: |
          여자: 한빛 체육관에서 안내 말씀 드립니다. 다음 주 월요일부터 수요일까지 수영장의 샤워실을 고칩니다. 그래서 삼 일 동안 수영장을 이용하실 수 없습니다. 이 기간에 못 하는 수영 수업은 이번 달 마지막 주말에 하겠습니다. 이 층 탁구장은 평소처럼 문을 엽니다. 불편을 드려서 죄송합니다.
        questions:
          - category: Nghe hiểu ý chính
            points: 3
            text: 여자가 왜 이 이야기를 하고 있는지 고르십시오.
            options:
              - 수영장이 쉬는 기간을 알리려고
              - 새로 생긴 탁구장을 소개하려고
              - 주말 수영 수업의 학생을 모으려고
              - 샤워실 청소를 부탁하려고
            answer: 1
            explanation:
              vi: Thông báo cho biết bể bơi đóng cửa ba ngày để sửa phòng tắm. Câu 3 sai vì buổi học cuối tuần là học bù cho học viên hiện có, không phải lớp đang tuyển người.
              en: The announcement says that the pool will close for three days while the showers are repaired. Option 3 is wrong because the weekend lessons make up for missed ones; nobody is being recruited.
          - category: Nghe hiểu chi tiết
            points: 4
            text: 들은 내용과 같은 것을 고르십시오.
            options:
              - 샤워실은 이번 주말에 고칩니다.
              - 수영장은 일주일 동안 문을 닫습니다.
              - 다음 주 화요일에 수영 수업이 있습니다.
              - 탁구장은 다음 주에도 문을 엽니다.
            answer: 4
            explanation:
              vi: 평소처럼 문을 엽니다 nghĩa là phòng bóng bàn vẫn mở như thường lệ. Câu 3 sai vì thứ Ba nằm trong khoảng từ thứ Hai đến thứ Tư, lúc bể bơi đóng cửa. Bể chỉ đóng ba ngày (삼 일), không phải một tuần.
              en: 평소처럼 문을 엽니다 means that the table tennis room opens as usual. Option 3 is wrong because Tuesday falls between Monday and Wednesday, when the pool is shut. It closes for three days (삼 일), not a week.
      - instruction: '[27~28] 다음을 듣고 물음에 답하십시오. 남자가 먼저 말합니다.'
        script: |
          남자: 수진 씨, 제가 다음 주에 고향에 가는데 화분이 걱정이에요. 열흘 동안 물을 줄 사람이 없어서요.
          여자: 그럼 화분 옆에 물그릇을 놓고 긴 천으로 그릇과 화분을 이어 보세요. 물이 천을 따라서 조금씩 화분으로 가요.
          남자: 신기하네요. 수진 씨도 해 봤어요?
          여자: 네. 지난여름에 이 주 동안 여행을 다녀왔는데 꽃이 하나도 안 죽었어요. 아, 그릇은 화분보다 높은 곳에 놓아야 해요.
          남자: 고마워요. 잘되는지 오늘 저녁에 미리 해 볼게요.
        questions:
          - category: Nghe hiểu ý chính
            points: 3
            text: 두 사람이 무엇에 대해 이야기를 하고 있는지 고르십시오.
            options:
              - 여름에 집에서 키우기 좋은 꽃의 종류
              - 집에 없을 때 화분에 물 주는 방법
              - 고향에 갈 때 가져가면 좋은 선물
              - 예쁜 화분을 싸게 파는 곳
            answer: 2
            explanation:
              vi: Người nam lo không ai tưới cây khi về quê, và người nữ chỉ cách dùng dải vải dẫn nước vào chậu. Hoa và mùa hè chỉ xuất hiện khi cô ấy kể lại kinh nghiệm; không ai bàn nên trồng hoa gì như câu 1.
              en: He worries that nobody will water his plants while he is away, and she explains how a strip of cloth can do it. Flowers and summer come up only in her own story; nobody discusses what to grow, as in option 1.
          - category: Nghe hiểu chi tiết
            points: 4
            text: 들은 내용과 같은 것을 고르십시오.
            options:
              - 남자는 이 주 동안 고향에 있을 겁니다.
              - 물그릇은 화분보다 낮은 곳에 놓습니다.
              - 여자는 이 방법을 써 본 적이 있습니다.
              - 여자는 남자의 화분을 맡아 주기로 했습니다.
            answer: 3
            explanation:
              vi: Được hỏi 해 봤어요?, cô ấy đáp đã thử vào mùa hè vừa rồi. Câu 1 sai vì hai tuần là chuyến đi của cô ấy, còn anh ấy đi mười ngày (열흘). Bát nước phải đặt cao (높은) hơn chậu.
              en: Asked 해 봤어요?, she says that she tried it last summer. Option 1 is wrong because the two weeks were her trip; his is ten days (열흘). The bowl must be higher (높은) than the pot.
      - instruction: '[29~30] 다음을 듣고 물음에 답하십시오. 여자가 먼저 말합니다.'
        script: |
          여자: 기사님은 택시를 운전하시면서 식당 지도를 만드셨는데요. 특별한 이유가 있습니까?
          남자: 여행 오신 손님들이 맛있는 식당을 자주 물어보세요. 그런데 말로만 설명해 드리면 잘 못 찾아가셔서 지도를 만들게 됐습니다.
          여자: 지도에는 어떤 식당이 있습니까?
          남자: 제가 세 번 이상 가서 먹어 본 곳만 넣었습니다. 유명한 곳보다는 골목에 있는 작은 식당이 많아요. 그림은 고등학생인 제 딸이 그려 줬고요.
          여자: 저도 하나 사고 싶은데요.
          남자: 팔지는 않고 제 택시를 타신 분께 그냥 드립니다. 내년에는 외국 손님들을 위해서 영어로도 만들려고 합니다.
        questions:
          - category: Nghe hiểu ý chính
            points: 3
            text: 남자가 지도를 만든 이유를 고르십시오.
            options:
              - 딸이 그린 그림을 사람들에게 보여 주려고
              - 자기가 새로 연 식당을 알리려고
              - 손님들이 식당을 쉽게 찾게 하려고
              - 외국 손님들에게 기념품으로 팔려고
            answer: 3
            explanation:
              vi: Chỉ nghe chỉ đường bằng lời thì khách khó tìm được quán (잘 못 찾아가셔서), nên bác tài làm bản đồ. Con gái bác có vẽ hình, nhưng đó là giúp bố chứ không phải lý do làm bản đồ. Bản đồ cũng không để bán.
              en: With spoken directions alone his passengers had trouble finding the restaurants (잘 못 찾아가셔서), so he made a map. His daughter drew the pictures, but that was help, not the reason. The map is not for sale.
          - category: Nghe hiểu chi tiết
            points: 4
            text: 들은 내용과 같은 것을 고르십시오.
            options:
              - 남자는 지도에 있는 식당에 다 가 봤습니다.
              - 지도에는 크고 유명한 식당이 주로 나옵니다.
              - 남자는 지도의 그림을 직접 그렸습니다.
              - 지금 택시를 타면 영어 지도를 받을 수 있습니다.
            answer: 1
            explanation:
              vi: Bác tài chỉ đưa vào những quán mình đã ăn từ ba lần trở lên (먹어 본 곳만), nên quán nào bác cũng từng đến. Câu 4 sai vì bản tiếng Anh mới là dự định cho năm sau (내년에는 … 만들려고 합니다).
              en: He included only places where he has eaten at least three times (먹어 본 곳만), so he has been to them all. Option 4 is wrong because the English map is only a plan for next year (내년에는 … 만들려고 합니다).
  - name: 읽기
    skill: read
    minutes: 60
    parts:
      - instruction: '[31~33] 무엇에 대한 내용입니까? 알맞은 것을 고르십시오.'
        questions:
          - category: Đọc hiểu ý chính
            points: 2
            text: 제 모자는 노란색입니다. 신발은 흰색입니다.
            options: [과일, 나이, 장소, 색깔]
            answer: 4
            explanation:
              vi: 노란색 (màu vàng) và 흰색 (màu trắng) đều là màu sắc, 색깔. Màu vàng có thể gợi đến trái cây (과일), nhưng hai vật được tả là mũ và giày.
              en: 노란색 (yellow) and 흰색 (white) are both colours, 색깔. Yellow may suggest fruit (과일), but the things described are a hat and shoes.
          - category: Đọc hiểu ý chính
            points: 2
            text: 떡볶이는 맵습니다. 수박은 답니다.
            options: [값, 맛, 채소, 날씨]
            answer: 2
            explanation:
              vi: 맵습니다 (cay) và 답니다 (ngọt, từ 달다) đều tả vị, 맛. Hai câu có nhắc đồ ăn, nhưng bánh gạo cay không phải là rau (채소), và không có giá tiền (값) nào.
              en: 맵습니다 (spicy) and 답니다 (sweet, from 달다) both describe taste, 맛. Both sentences name food, but tteokbokki is not a vegetable (채소), and no price (값) is given.
          - category: Đọc hiểu ý chính
            points: 2
            text: 민수 씨는 낚시를 좋아합니다. 저는 시간이 있으면 그림을 그립니다.
            options: [취미, 약속, 운동, 가족]
            answer: 1
            explanation:
              vi: Câu cá và vẽ tranh lúc rảnh là sở thích, 취미. Chủ đề phải đúng với cả hai câu, mà vẽ tranh không phải thể thao (운동).
              en: Fishing and drawing in your free time are hobbies, 취미. The topic must cover both sentences, and drawing is not a sport (운동).
      - instruction: '[34~39] (      )에 들어갈 말로 가장 알맞은 것을 고르십시오.'
        questions:
          - category: Từ vựng, ngữ pháp
            points: 2
            text: 방이 덥습니다. (      )을 엽니다.
            options: [안경, 수건, 창문, 지갑]
            answer: 3
            explanation:
              vi: Phòng nóng thì mở cửa sổ, 창문을 엽니다 (từ 열다). Ví (지갑) cũng mở được, nhưng việc đó không làm phòng mát hơn.
              en: When a room is hot you open the window, 창문을 엽니다 (from 열다). A wallet (지갑) opens too, but that will not cool the room.
          - category: Từ vựng, ngữ pháp
            points: 2
            text: 오늘은 동생의 생일입니다. 저는 동생(      ) 시계를 선물합니다.
            options: [에서, 에게, 부터, 보다]
            answer: 2
            explanation:
              vi: Người nhận quà đi với 에게, nên 동생에게 là “cho em”. 에서 trông gần giống nhưng đi với nơi chốn. 부터 là “từ”, còn 보다 dùng để so sánh.
              en: The person who receives takes 에게, so 동생에게 is “to my younger brother or sister”. 에서 looks similar but goes with places. 부터 means “from”, and 보다 compares.
          - category: Từ vựng, ngữ pháp
            points: 2
            text: 어제는 배가 아팠습니다. 약을 먹고 다 (      ).
            options: [다쳤습니다, 배웠습니다, 빌렸습니다, 나았습니다]
            answer: 4
            explanation:
              vi: Uống thuốc xong thì khỏi hẳn, 다 나았습니다 (낫다 mất ㅅ trước nguyên âm). 다치다 cũng là từ về sức khỏe nhưng nghĩa là bị thương.
              en: After the medicine the writer got better, 다 나았습니다 (낫다 drops ㅅ before a vowel). 다치다 is also a health word, but means to get hurt.
          - category: Từ vựng, ngữ pháp
            points: 3
            text: 옆집 개가 밤마다 크게 짖습니다. 너무 (      ) 잠을 못 잡니다.
            options: [조용해서, 깨끗해서, 부끄러워서, 시끄러워서]
            answer: 4
            explanation:
              vi: Chó sủa to nên ồn ào (시끄럽다) đến mức không ngủ được. 부끄럽다 chỉ khác một âm tiết nhưng nghĩa là xấu hổ, còn 조용하다 là yên tĩnh.
              en: A dog barking loudly makes it too noisy (시끄럽다) to sleep. 부끄럽다 differs by one syllable but means embarrassed, and 조용하다 means quiet.
          - category: Từ vựng, ngữ pháp
            points: 3
            text: 빵집은 아홉 시에 문을 엽니다. 지금은 여덟 시라서 (      ) 열지 않았습니다.
            options: [아직, 벌써, 자주, 가끔]
            answer: 1
            explanation:
              vi: Mới 8 giờ nên tiệm bánh vẫn chưa mở; 아직 đi với phủ định có nghĩa là “chưa”. 벌써 (đã… rồi) dùng cho việc xảy ra sớm hơn ta nghĩ. 자주 và 가끔 chỉ tần suất.
              en: It is only eight, so the bakery has not opened yet; 아직 with a negative means “not yet”. 벌써 (already) is for something that has happened early. 자주 and 가끔 say how often.
          - category: Từ vựng, ngữ pháp
            points: 2
            text: 밖이 아주 춥습니다. 그래서 손에 장갑을 (      ).
            options: [입었습니다, 신었습니다, 꼈습니다, 맸습니다]
            answer: 3
            explanation:
              vi: Găng tay và nhẫn đi với 끼다, quá khứ là 꼈습니다. Tiếng Việt có thể nói “đi găng” như “đi tất”, nhưng 신다 chỉ dùng cho chân. 입다 dùng cho quần áo, 매다 cho cà vạt.
              en: Gloves and rings take 끼다, whose past is 꼈습니다. English has “put on” for everything, but 입다 is for clothes, 신다 for the feet and 매다 for a tie.
      - instruction: '[40~42] 다음을 읽고 맞지 <u>않는</u> 것을 고르십시오.'
        questions:
          - category: Đọc hiểu chi tiết
            points: 3
            text: |
              새봄 빵집의 따뜻한 식빵!
              · 나오는 시간: 오전 8시, 오후 3시
              · 1개 4,000원
              · 일요일은 쉽니다.
            options:
              - 식빵은 한 개에 사천 원입니다.
              - 식빵은 하루에 세 번 나옵니다.
              - 아침에 식빵을 살 수 있습니다.
              - 일요일에는 빵집이 문을 닫습니다.
            answer: 2
            explanation:
              vi: Đề hỏi câu không đúng. Bánh ra lò hai lần mỗi ngày, lúc 8 giờ sáng và 3 giờ chiều; số 3 là giờ chứ không phải số lần. Câu 4 khớp với thông báo, vì 쉽니다 ở đây là “nghỉ” (쉬다).
              en: You need the statement that is wrong. The bread comes out twice a day, at 8 a.m. and 3 p.m.; the 3 is a time, not a count. Option 4 does match, because 쉽니다 here means “closed” (쉬다).
          - category: Đọc hiểu chi tiết
            points: 3
            text: |
              [문자 메시지]
              호아 씨, 저 지금 약국 앞에 있어요. 그런데 극장이 안 보여요. 영화표는 저한테 있으니까 사지 마세요. 이 문자를 보면 전화해 주세요.
              – 지영
            options:
              - 지영 씨는 극장을 찾고 있습니다.
              - 지영 씨는 호아 씨의 전화를 기다립니다.
              - 지영 씨는 약국 앞에 있습니다.
              - 호아 씨는 영화표를 사야 합니다.
            answer: 4
            explanation:
              vi: Ji-yeong đã có vé và dặn Hoa đừng mua (사지 마세요), nên câu 4 là câu không đúng. Câu 1 khớp với tin nhắn vì chưa thấy rạp (안 보여요) tức là cô ấy đang tìm.
              en: Ji-yeong has the tickets and tells Hoa not to buy any (사지 마세요), so option 4 is the wrong statement. Option 1 does match, in other words; she cannot see the cinema (안 보여요), so she is looking for it.
          - category: Đọc hiểu chi tiết
            points: 3
            text: |
              책상을 무료로 드립니다
              · 1년 사용했습니다. (의자 없음)
              · 토요일 오전에 직접 가져가셔야 합니다.
              · 기숙사 305호로 오세요.
            options:
              - 책상과 의자를 같이 줍니다.
              - 돈을 내지 않아도 됩니다.
              - 이 책상은 새 책상이 아닙니다.
              - 주말에 책상을 가지러 가야 합니다.
            answer: 1
            explanation:
              vi: 의자 없음 nghĩa là không có ghế, nên câu 1 là câu không đúng. Câu 4 vẫn khớp vì thứ Bảy là cuối tuần (주말). 무료 là miễn phí, và bàn đã dùng một năm nên không còn mới.
              en: 의자 없음 means that there is no chair, so option 1 is the wrong statement. Option 4 does match, as Saturday is the weekend (주말). 무료 means free, and a desk used for a year is not new.
      - instruction: '[43~45] 다음을 읽고 내용이 같은 것을 고르십시오.'
        questions:
          - category: Đọc hiểu chi tiết
            points: 3
            text: 저는 아침에 강아지와 공원에 갑니다. 공원에서 삼십 분쯤 걷습니다. 비가 오는 날에는 나가지 않고 집에서 같이 놉니다.
            options:
              - 저는 혼자 공원에 갑니다.
              - 저는 비가 와도 공원에서 걷습니다.
              - 저는 강아지와 산책을 합니다.
              - 저는 공원까지 삼십 분을 걷습니다.
            answer: 3
            explanation:
              vi: Cùng chó con đi bộ trong công viên chính là đi dạo, 산책. Câu 4 đổi trợ từ; bài viết 공원에서 (đi bộ trong công viên), không phải 공원까지 (đi bộ đến công viên). Ngày mưa thì họ ở nhà.
              en: Walking in the park with a puppy is going for a walk, 산책. Option 4 changes a particle; the text has 공원에서 (in the park), not 공원까지 (to the park). On wet days they stay in.
          - category: Đọc hiểu chi tiết
            points: 2
            text: 어제 처음으로 김치찌개를 만들었습니다. 그런데 소금을 많이 넣어서 너무 짰습니다. 그래서 물을 더 넣고 다시 끓였습니다.
            options:
              - 저는 김치찌개를 자주 만듭니다.
              - 저는 찌개가 짜서 물을 넣었습니다.
              - 저는 찌개에 소금을 안 넣었습니다.
              - 저는 찌개를 버리고 새로 만들었습니다.
            answer: 2
            explanation:
              vi: Canh quá mặn (짰습니다) nên người viết cho thêm nước. 다시 끓였습니다 là đun lại chính nồi canh đó, không phải đổ đi nấu nồi mới như câu 4.
              en: The stew was too salty (짰습니다), so the writer added water. 다시 끓였습니다 means boiling the same stew again, not throwing it out and starting afresh, as in option 4.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 우리 회사는 금요일에 한 시간 일찍 끝납니다. 그래서 저는 금요일 저녁마다 태권도를 배우러 갑니다. 다음 달부터는 회사 친구도 같이 다니기로 했습니다.
            options:
              - 저는 금요일에 일찍 퇴근합니다.
              - 저는 매일 태권도를 배웁니다.
              - 저는 친구에게 태권도를 가르칩니다.
              - 저는 다음 달에 태권도를 시작합니다.
            answer: 1
            explanation:
              vi: Thứ Sáu công ty tan sớm một tiếng, tức là người viết được về sớm (일찍 퇴근합니다). Câu 4 sai vì người bắt đầu học từ tháng sau là bạn đồng nghiệp; người viết đang học rồi.
              en: Work ends an hour early on Fridays, so the writer leaves early (일찍 퇴근합니다). Option 4 is wrong because it is the colleague who starts next month; the writer already goes.
      - instruction: '[46~48] 다음을 읽고 중심 내용을 고르십시오.'
        questions:
          - category: Đọc hiểu ý chính
            points: 3
            text: 다음 달에 부모님이 처음 한국에 오십니다. 우리는 이 년 동안 만나지 못했습니다. 저는 요즘 매일 달력을 보면서 그날을 기다립니다.
            options:
              - 저는 다음 달에 고향에 가고 싶습니다.
              - 저는 새 달력을 사려고 합니다.
              - 저는 부모님과 한국에서 살고 싶습니다.
              - 저는 부모님을 빨리 만나고 싶습니다.
            answer: 4
            explanation:
              vi: Hai năm chưa gặp và ngày nào cũng xem lịch chờ đợi, tức là người viết mong sớm gặp bố mẹ. Câu 3 đi quá xa; bài chỉ nói bố mẹ sang Hàn Quốc, không nói đến chuyện sống cùng.
              en: After two years apart the writer checks the calendar every day, longing to see their parents. Option 3 goes too far; the parents are coming to Korea, but nothing is said about living together.
          - category: Đọc hiểu ý chính
            points: 3
            text: 우리 동네 시장에 작은 국숫집이 있습니다. 그 집 국수는 어머니가 해 주신 국수와 맛이 비슷합니다. 그래서 저는 고향 생각이 나면 그 집을 찾습니다.
            options:
              - 저는 시장에 작은 국숫집을 열고 싶습니다.
              - 저는 어머니께 요리를 배우려고 합니다.
              - 저는 고향이 그리울 때 국숫집에 갑니다.
              - 저는 고향에서 맛있는 국숫집을 찾았습니다.
            answer: 3
            explanation:
              vi: Ý chính nằm sau 그래서; hễ nhớ quê là người viết đến quán mì có vị giống mẹ nấu. 찾습니다 ở đây là “tìm đến”, và quán nằm ở khu đang sống chứ không ở quê, nên câu 4 sai.
              en: The main point follows 그래서; when homesick, the writer goes to a shop whose noodles taste of home. 찾습니다 here means “visit”, and the shop is in the neighbourhood, not the home town, so option 4 is wrong.
          - category: Đọc hiểu ý chính
            points: 2
            text: 저는 전에 버스나 식당에 물건을 자주 놓고 왔습니다. 그래서 요즘은 일어날 때 앉은 자리를 꼭 한 번 더 봅니다. 이렇게 한 후부터는 아무것도 잃어버리지 않았습니다.
            options:
              - 저는 식당에서 늘 같은 자리에 앉습니다.
              - 저는 버스에서 잃어버린 물건을 꼭 찾고 싶습니다.
              - 저는 물건을 안 잃어버리려고 자리를 확인합니다.
              - 저는 밖에 나갈 때 물건을 조금만 가져갑니다.
            answer: 3
            explanation:
              vi: Bài kể về thói quen nhìn lại chỗ ngồi để khỏi quên đồ; 확인합니다 thay cho 한 번 더 봅니다. Chuyện quên đồ trên xe buýt là của trước kia, và người viết không nói muốn tìm lại món nào như câu 2.
              en: The text is about a habit of checking the seat so as to lose nothing; 확인합니다 stands for 한 번 더 봅니다. Leaving things on buses is in the past, and the writer is not trying to recover anything, as in option 2.
      - instruction: '[49~50] 다음을 읽고 물음에 답하십시오.'
        text: 저는 기숙사에서 일본 친구와 같은 방을 씁니다. 저는 일본어를 모르고 친구는 베트남어를 모릅니다. (  ㉠  ) 우리는 한국어로만 이야기합니다. 처음에는 아는 단어가 적어서 그림을 그려서 설명할 때도 많았습니다. 하지만 지금은 그림 없이도 밤늦게까지 이야기할 수 있습니다.
        questions:
          - category: Mạch văn
            points: 2
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [그러면, 그래서, 또는, 왜냐하면]
            answer: 2
            explanation:
              vi: Không biết tiếng của nhau là nguyên nhân, chỉ nói tiếng Hàn là kết quả, nên cần 그래서 (vì vậy). 왜냐하면 (bởi vì) đi theo chiều ngược lại, mở đầu câu nêu nguyên nhân.
              en: Not knowing each other's language is the cause and speaking only Korean the result, so 그래서 (so) fits. 왜냐하면 (because) works the other way round and introduces a cause.
          - category: Đọc hiểu chi tiết
            points: 2
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 저는 일본 친구와 함께 삽니다.
              - 친구는 베트남어를 잘합니다.
              - 저는 친구에게 일본어를 배웁니다.
              - 우리는 요즘 밤마다 그림을 그립니다.
            answer: 1
            explanation:
              vi: 같은 방을 씁니다 (dùng chung phòng) tức là sống cùng nhau. Câu 4 sai vì vẽ hình để giải thích là chuyện lúc đầu (처음에는); bây giờ họ không cần hình nữa.
              en: 같은 방을 씁니다 (we share a room) means that they live together. Option 4 is wrong because they drew pictures only at first (처음에는) and no longer need to.
      - instruction: '[51~52] 다음을 읽고 물음에 답하십시오.'
        text: 밥이 많이 남으면 냉동실에 넣어 두는 것이 좋습니다. 먼저 한 번에 먹을 만큼씩 밥을 그릇에 나누어 담습니다. 그리고 뚜껑을 (  ㉠  ) 냉동실에 넣습니다. 뚜껑이 열려 있으면 밥이 말라서 맛이 없어집니다. 이렇게 해 두면 바쁜 아침에도 금방 데워서 먹을 수 있습니다.
        questions:
          - category: Mạch văn
            points: 3
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [열고 나서, 닫은 후에, 닫지 말고, 버린 다음에]
            answer: 2
            explanation:
              vi: Câu sau cảnh báo nắp mở thì cơm bị khô, nên phải đậy nắp rồi mới cho vào ngăn đá, 닫은 후에. 열고 나서 cũng chỉ thứ tự trước sau nhưng lại là “sau khi mở”.
              en: The next sentence warns that rice dries out with the lid open, so it goes in the freezer after the lid is closed, 닫은 후에. 열고 나서 also gives an order of steps, but means “after opening”.
          - category: Đọc hiểu ý chính
            points: 2
            text: 무엇에 대한 내용인지 맞는 것을 고르십시오.
            options:
              - 아침밥을 먹어야 하는 이유
              - 밥을 맛있게 짓는 방법
              - 냉동실을 청소하는 순서
              - 남은 밥을 보관하는 방법
            answer: 4
            explanation:
              vi: Cả đoạn hướng dẫn cất cơm thừa vào ngăn đá, tức là cách bảo quản (보관). Câu 2 nói về cách nấu cơm (밥을 짓다), nhưng bài bắt đầu từ lúc cơm đã nấu xong và còn thừa.
              en: The whole text explains how to freeze leftover rice, which is storing (보관) it. Option 2 is about cooking rice (밥을 짓다), but the text begins when it is already cooked and left over.
      - instruction: '[53~54] 다음을 읽고 물음에 답하십시오.'
        text: 저는 지난 주말에 기차에서 잠이 들었습니다. 대전에서 내려야 했는데 눈을 떠 보니까 대구였습니다. 돌아가는 기차는 두 시간 후에 탈 수 있었습니다. 저는 역에서 그냥 (  ㉠  ) 근처 시장에 가 봤습니다. 시장에서 만두도 먹고 구경도 하니까 시간이 금방 갔습니다. 실수로 간 곳이지만 또 가고 싶습니다.
        questions:
          - category: Từ vựng, ngữ pháp
            points: 2
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [기다리지 않고, 기다리고 싶어서, 기다리려고, 기다려야 해서]
            answer: 1
            explanation:
              vi: Người viết không ngồi chờ ở ga mà ra chợ, nên dùng -지 않고 (không… mà…). 기다려야 해서 nghe có vẻ hợp vì phải đợi tàu, nhưng “vì phải chờ ở ga” (역에서) thì không thể là lý do để rời ga.
              en: The writer went to the market instead of waiting at the station, which is -지 않고. 기다려야 해서 is tempting, as there was a wait, but having to wait at the station (역에서) is no reason to leave it.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 저는 늦잠을 자서 기차를 못 탔습니다.
              - 저는 대전에서 만두를 먹었습니다.
              - 저는 대구에서 시장을 구경했습니다.
              - 저는 처음부터 대구에 가려고 했습니다.
            answer: 3
            explanation:
              vi: Người viết tỉnh dậy ở Daegu (대구) và đi chợ gần ga đó. Câu 2 sai vì Daejeon (대전) là nơi lẽ ra phải xuống. Câu 1 cũng sai; người viết ngủ quên trên tàu chứ không lỡ tàu.
              en: The writer woke up in Daegu (대구) and looked round a market there. Option 2 is wrong because Daejeon (대전) is the stop that was missed. So is option 1; the writer slept on the train and did not miss it.
      - instruction: '[55~56] 다음을 읽고 물음에 답하십시오.'
        text: 우리 동네에는 특별한 요리 교실이 있습니다. 이곳에서는 동네 할머니들이 혼자 사는 젊은 사람들에게 반찬 만드는 법을 가르쳐 주십니다. 학생들은 수업료를 내지 않습니다. 그 대신 요리가 끝나면 할머니들께 휴대폰 쓰는 법을 가르쳐 드립니다. 이 시간에는 학생들이 (  ㉠  ). 그래서 이 교실에서는 모두가 가르치고 모두가 배웁니다.
        questions:
          - category: Mạch văn
            points: 2
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [수업료를 받습니다, 반찬을 팝니다, 휴대폰을 끕니다, 선생님이 됩니다]
            answer: 4
            explanation:
              vi: Lúc chỉ cho các bà dùng điện thoại, học viên trở thành thầy cô, nhờ vậy câu cuối mới nói ai cũng dạy và ai cũng học. Câu 1 sai vì họ dạy thay cho tiền học (그 대신), không phải để thu tiền.
              en: While teaching the women to use their phones, the students become the teachers, which is why everyone both teaches and learns. Option 1 is wrong because they teach in place of paying (그 대신), not to earn a fee.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 학생들은 할머니들과 한집에 삽니다.
              - 학생들은 돈을 안 내고 요리를 배웁니다.
              - 할머니들은 요리 전에 휴대폰 사용법을 배웁니다.
              - 할머니들은 휴대폰으로 요리를 가르칩니다.
            answer: 2
            explanation:
              vi: 수업료를 내지 않습니다 nghĩa là học viên không đóng học phí. Câu 3 sai thứ tự; giờ học điện thoại bắt đầu sau khi nấu xong (요리가 끝나면).
              en: 수업료를 내지 않습니다 means that the students pay no fee. Option 3 has the order wrong; the phone lesson comes after the cooking (요리가 끝나면).
      - instruction: '[57~58] 다음을 순서에 맞게 배열한 것을 고르십시오.'
        questions:
          - category: Mạch văn
            points: 3
            text: |
              (가) 저는 그 고양이를 안고 들어와서 수건으로 닦아 주었습니다.
              (나) 어젯밤에 문밖에서 작은 소리가 났습니다.
              (다) 몸이 다 마른 고양이는 제 옆에서 잠이 들었습니다.
              (라) 문을 열어 보니까 고양이 한 마리가 비를 맞고 있었습니다.
            options:
              - (나)-(가)-(라)-(다)
              - (나)-(다)-(가)-(라)
              - (나)-(라)-(가)-(다)
              - (나)-(라)-(다)-(가)
            answer: 3
            explanation:
              vi: Nghe tiếng động (나), mở cửa thấy mèo (라), bế vào lau khô (가), rồi mèo ngủ (다). 그 고양이 chỉ dùng được sau khi con mèo đã xuất hiện. Câu 4 sai vì mèo phải được lau rồi mới khô (다 마른).
              en: There is a sound (나), a cat is found (라), it is brought in and dried (가), and it falls asleep (다). 그 고양이 can only follow the cat's first mention. Option 4 has the cat dry (다 마른) before it is towelled.
          - category: Mạch văn
            points: 2
            text: |
              (가) 이렇게 흘러내린 물에 책상 위의 종이가 젖기도 합니다.
              (나) 그래서 종이가 젖지 않게 컵 아래에 받침을 놓는 것이 좋습니다.
              (다) 여름에 얼음물을 담아 두면 컵 바깥쪽에 물방울이 생깁니다.
              (라) 그 물방울은 점점 커져서 아래로 흐릅니다.
            options:
              - (다)-(라)-(가)-(나)
              - (다)-(라)-(나)-(가)
              - (다)-(가)-(라)-(나)
              - (다)-(나)-(라)-(가)
            answer: 1
            explanation:
              vi: Giọt nước đọng lại (다), chảy xuống (라), làm ướt giấy (가), vì vậy nên lót đế cốc (나). Câu 2 đặt lời khuyên trước khi nêu vấn đề và tách 이렇게 흘러내린 물 khỏi câu (라) mà nó nhắc lại.
              en: Drops form (다), run down (라) and wet the paper (가), so a coaster is advised (나). Option 2 gives the advice before the problem, and parts 이렇게 흘러내린 물 from (라), to which it refers.
      - instruction: '[59~60] 다음을 읽고 물음에 답하십시오.'
        text: 저는 한국에 처음 왔을 때 전화하는 것이 무서웠습니다. (  ㉠  ) 얼굴을 보지 않고 이야기하면 아는 말도 생각나지 않았기 때문입니다. (  ㉡  ) 그래서 전화하기 전에 할 말을 공책에 먼저 썼습니다. (  ㉢  ) 이렇게 쓰고 읽는 연습을 하니까 점점 자신이 생겼습니다. (  ㉣  ) 어제는 처음으로 공책을 보지 않고 전화로 치과 예약을 했습니다.
        questions:
          - category: Mạch văn
            points: 2
            text: |
              다음 문장이 들어갈 곳으로 가장 알맞은 것을 고르십시오.
              그리고 그것을 큰 소리로 여러 번 읽었습니다.
            options: [㉠, ㉡, ㉢, ㉣]
            answer: 3
            explanation:
              vi: 그것 là những lời vừa viết vào vở, nên câu này đứng ngay sau 썼습니다. Đặt ở ㉣ thì quá muộn, vì 이렇게 쓰고 읽는 연습 đã nhắc lại cả việc viết lẫn việc đọc.
              en: 그것 is what was written in the notebook, so the sentence follows 썼습니다. ㉣ is too late, because 이렇게 쓰고 읽는 연습 already looks back on both the writing and the reading.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 저는 얼굴을 보고 말하는 것이 더 어렵습니다.
              - 저는 어제 치과에 직접 가서 예약했습니다.
              - 저는 전화를 한 후에 할 말을 썼습니다.
              - 저는 이제 전화하는 것이 전보다 편합니다.
            answer: 4
            explanation:
              vi: Người viết đã dần tự tin (자신이 생겼습니다) và gọi được mà không nhìn vở, tức là thấy thoải mái hơn trước. Câu 2 sai vì lịch hẹn nha khoa được đặt qua điện thoại (전화로). Việc viết vở diễn ra trước cuộc gọi.
              en: The writer has gained confidence (자신이 생겼습니다) and can ring without notes, so calls are easier now. Option 2 is wrong because the dentist was booked by phone (전화로). The notes were made before each call.
      - instruction: '[61~62] 다음을 읽고 물음에 답하십시오.'
        text: 우리 할아버지는 사십 년 동안 시계를 고치는 일을 하셨습니다. 그런데 작년에 눈이 나빠져서 가게 문을 닫으셨습니다. 그날 할아버지는 저에게 손목시계를 하나 주셨습니다. 가게를 처음 여실 때 사신 시계였습니다. 아주 오래되었지만 할아버지가 늘 닦고 고치셔서 지금도 시간이 (  ㉠  ). 저는 중요한 일이 있는 날에는 꼭 이 시계를 차고 나갑니다.
        questions:
          - category: Từ vựng, ngữ pháp
            points: 2
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [잘 맞습니다, 자주 틀립니다, 오래 걸립니다, 모자랍니다]
            answer: 1
            explanation:
              vi: Đồng hồ cũ nhưng (-지만) được ông chăm sóc nên vẫn chạy đúng giờ, 시간이 잘 맞다. 자주 틀립니다 (hay chạy sai) hợp với đồng hồ cũ, nhưng trái với -지만 và lý do vừa nêu. 시간이 걸리다 là mất thời gian.
              en: The watch is old but (-지만) well cared for, so it still keeps good time, 시간이 잘 맞다. 자주 틀립니다 (is often wrong) suits an old watch, but goes against -지만 and the reason given. 시간이 걸리다 is to take time.
          - category: Đọc hiểu chi tiết
            points: 2
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 할아버지는 작년에 새 가게를 여셨습니다.
              - 저는 작년에 할아버지께 시계를 받았습니다.
              - 할아버지는 저에게 주려고 새 시계를 사셨습니다.
              - 저는 이 시계를 집에만 둡니다.
            answer: 2
            explanation:
              vi: 그날 là ngày ông đóng cửa tiệm hồi năm ngoái, nên người viết nhận đồng hồ vào năm ngoái. Câu 3 sai vì ông mua nó từ khi mới mở tiệm, khoảng bốn mươi năm trước.
              en: 그날 is the day last year when the shop closed, so that is when the writer was given the watch. Option 3 is wrong because it was bought when the shop first opened, some forty years earlier.
      - instruction: '[63~64] 다음을 읽고 물음에 답하십시오.'
        text: |
          받는 사람: 한국어 교실 학생 여러분
          보낸 사람: 한국어 교실 사무실
          제목: ‘나의 고향’ 사진 전시회

          안녕하세요? 다음 달 첫째 주에 1층 휴게실에서 사진 전시회를 엽니다. 전시회에는 여러분의 사진이 필요합니다. 고향에서 직접 찍은 사진을 이번 주 금요일까지 이메일로 보내 주세요. 한 사람이 두 장까지 낼 수 있고, 사진마다 한국어로 짧은 설명을 써야 합니다. 전시회가 끝나면 사진은 액자에 넣어서 선물로 드립니다.
        questions:
          - category: Đọc hiểu ý chính
            points: 2
            text: 왜 윗글을 썼는지 맞는 것을 고르십시오.
            options:
              - 전시회 장소가 바뀐 것을 알리려고
              - 사진 수업을 소개하려고
              - 전시회에 온 학생들에게 감사하려고
              - 전시회에 쓸 사진을 모으려고
            answer: 4
            explanation:
              vi: Lời đề nghị chính là 사진을 … 보내 주세요, tức văn phòng đang gom ảnh cho triển lãm. Thư có nêu địa điểm nhưng không nói địa điểm thay đổi như câu 1, và triển lãm chưa diễn ra.
              en: The main request is 사진을 … 보내 주세요, so the office is collecting photos for the exhibition. The email names the venue but not a change of venue, as in option 1, and the exhibition is still to come.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 전시회는 이번 주 금요일에 끝납니다.
              - 한 사람이 사진을 세 장씩 내야 합니다.
              - 사진과 함께 한국어 설명을 보내야 합니다.
              - 사진은 액자에 넣어서 사무실에 내야 합니다.
            answer: 3
            explanation:
              vi: Mỗi bức ảnh phải kèm lời giới thiệu ngắn bằng tiếng Hàn (사진마다 … 설명을 써야 합니다). Câu 4 sai vì ảnh được gửi qua email; khung ảnh (액자) là quà tặng sau triển lãm. Thứ Sáu là hạn gửi ảnh.
              en: Each photo needs a short caption in Korean (사진마다 … 설명을 써야 합니다). Option 4 is wrong because photos are emailed; the frame (액자) is a gift afterwards. Friday is the deadline for sending them.
      - instruction: '[65~66] 다음을 읽고 물음에 답하십시오.'
        text: 큰 병원에 처음 가면 길을 찾기가 어렵습니다. 그래서 우리 동네 병원은 올해 바닥에 여러 색깔의 선을 그렸습니다. 검사를 받을 사람은 파란 선을, 약을 받을 사람은 노란 선을 (  ㉠  ). 선이 끝나는 곳에 검사실과 약국이 있기 때문입니다. 선을 그린 후부터 직원에게 길을 묻는 사람이 많이 줄었습니다. 특히 작은 글씨를 읽기 힘든 노인들과 한글을 모르는 외국인들이 좋아합니다.
        questions:
          - category: Từ vựng, ngữ pháp
            points: 2
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options: [그려야 합니다, 따라가면 됩니다, 따라가면 안 됩니다, 지우기로 했습니다]
            answer: 2
            explanation:
              vi: Vạch dẫn tới nơi cần đến, nên chỉ cần đi theo là được, -(으)면 되다. Thêm 안 vào thì thành lời cấm, như câu 3. Người kẻ (그리다) vạch là bệnh viện chứ không phải bệnh nhân.
              en: Each line ends at the right place, so all you need do is follow it, -(으)면 되다. Adding 안, as in option 3, forbids it. The hospital drew (그리다) the lines, not its patients.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 이 병원은 전보다 길을 찾기 쉬워졌습니다.
              - 노란 선이 끝나는 곳에 검사실이 있습니다.
              - 이 병원은 안내판의 글씨를 크게 바꿨습니다.
              - 요즘 직원에게 길을 묻는 사람이 늘었습니다.
            answer: 1
            explanation:
              vi: Số người hỏi đường đã giảm (줄었습니다), nghĩa là tìm đường dễ hơn trước. Câu 4 dùng từ trái nghĩa, 늘었습니다 (tăng). Vạch vàng dẫn tới quầy thuốc, còn vạch xanh mới dẫn tới phòng xét nghiệm.
              en: Fewer people ask the way (줄었습니다), so it has become easier to find. Option 4 has the opposite verb, 늘었습니다 (increased). The yellow line leads to the pharmacy and the blue one to the test room.
      - instruction: '[67~68] 다음을 읽고 물음에 답하십시오.'
        text: 눈이 많이 쌓인 날에는 거리가 평소보다 조용합니다. 다니는 차가 적기 때문이기도 하지만 다른 이유도 있습니다. 방금 내린 눈 속에는 작은 구멍이 아주 많습니다. 소리가 이 구멍으로 들어가면 밖으로 잘 나오지 못합니다. 그런데 눈이 녹았다가 다시 얼면 구멍이 거의 없어집니다. 그러면 눈이 (  ㉠  ) 주변의 소리가 다시 크게 들립니다.
        questions:
          - category: Mạch văn
            points: 3
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options:
              - 소리를 줄여 주지 못해서
              - 소리를 더 잘 막아 주어서
              - 전보다 부드러워져서
              - 구멍을 많이 만들어서
            answer: 1
            explanation:
              vi: Chính các lỗ nhỏ giữ âm thanh lại; lỗ mất đi thì tuyết không giảm được tiếng ồn nữa, nên ta lại nghe thấy to. Câu 2 (chặn âm thanh tốt hơn) sẽ khiến phố yên tĩnh hơn, trái với 다시 크게 들립니다.
              en: The tiny holes trap sound, so without them the snow can no longer soften it and things sound loud again. Option 2 (blocks sound better) would make the street quieter, against 다시 크게 들립니다.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용과 같은 것을 고르십시오.
            options:
              - 눈이 쌓인 날에는 거리에 차가 더 많습니다.
              - 눈은 녹았다가 얼면 구멍이 더 많아집니다.
              - 눈 속으로 들어간 소리는 금방 밖으로 나옵니다.
              - 새로 쌓인 눈은 거리를 조용하게 만듭니다.
            answer: 4
            explanation:
              vi: Tuyết vừa rơi (방금 내린 눈) có nhiều lỗ giữ âm thanh nên làm phố yên tĩnh. Câu 2 dùng lại đúng các từ trong bài nhưng nói ngược; tuyết tan rồi đóng băng thì lỗ gần như biến mất (없어집니다).
              en: Fresh snow (방금 내린 눈) is full of holes that trap sound, so it makes the street quiet. Option 2 reuses the text's words but reverses them; after melting and freezing, the holes all but vanish (없어집니다).
      - instruction: '[69~70] 다음을 읽고 물음에 답하십시오.'
        text: 저는 편의점에서 밤에 일합니다. 새벽 다섯 시가 되면 거리를 청소하는 아저씨 한 분이 늘 따뜻한 두유를 사러 오십니다. 우리는 짧은 인사만 하는 사이였습니다. 지난겨울에 저는 감기가 심해서 사흘 동안 일을 쉬었습니다. 다시 출근한 날, 아저씨는 두유를 두 병 사서 한 병을 제 앞에 놓으셨습니다. 그리고 “며칠 안 보여서 걱정했어요.”라고 하셨습니다. 그때까지 저는 이 도시에 저를 (  ㉠  ) 생각해서 늘 외로웠습니다. 그런데 그날은 집에 가는 길이 하나도 춥지 않았습니다.
        questions:
          - category: Mạch văn
            points: 3
            text: ㉠에 들어갈 말로 가장 알맞은 것을 고르십시오.
            options:
              - 도와주는 사람이 많다고
              - 걱정하는 사람이 없다고
              - 기다리는 친구들이 있다고
              - 싫어하는 사람이 없다고
            answer: 2
            explanation:
              vi: Chỗ trống là lý do người viết luôn cô đơn (외로웠습니다), và lời của bác lao công đã xóa đi suy nghĩ ấy, rằng chẳng có ai lo cho mình. Câu 4 cũng có 없다 nhưng “không ai ghét mình” thì không gây cô đơn.
              en: The blank explains why the writer was lonely (외로웠습니다), and is the belief that the man's words disproved, that nobody cared. Option 4 also has 없다, but having nobody dislike you is no cause for loneliness.
          - category: Đọc hiểu chi tiết
            points: 3
            text: 윗글의 내용으로 알 수 있는 것을 고르십시오.
            options:
              - 아저씨는 감기 때문에 사흘 동안 쉬셨습니다.
              - 저는 전부터 아저씨와 긴 이야기를 나눴습니다.
              - 저는 아저씨 덕분에 마음이 따뜻해졌습니다.
              - 그날은 날씨가 갑자기 따뜻해졌습니다.
            answer: 3
            explanation:
              vi: Giữa mùa đông mà đường về không thấy lạnh là cách nói lòng người viết ấm lên nhờ sự quan tâm của bác lao công. Câu 4 hiểu câu cuối theo nghĩa đen, trong khi bài không hề nói thời tiết thay đổi. Người bị cảm là người viết.
              en: Not feeling cold on a winter walk home is a way of saying that the man's kindness warmed the writer. Option 4 takes the last sentence literally, but nothing says that the weather changed. It was the writer who was ill.
