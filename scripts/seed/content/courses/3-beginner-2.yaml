name:
  vi: Tiếng Hàn sơ cấp 2
  en: Beginner 2
  ko: 초급 한국어 2
description:
  vi: Nối tiếp Sơ cấp 1, khóa này giúp bạn tự lo cuộc sống ở Hàn Quốc, từ hỏi đường, khám bệnh, gửi bưu phẩm đến thưa chuyện với người lớn tuổi. Cuối khóa có đề thi thử TOPIK I.
  en: Following on from Beginner 1, this course helps you manage life in Korea, from asking the way, seeing a doctor and posting a parcel to talking with your elders. It ends with a TOPIK I mock exam.
  ko: 초급 한국어 1에 이어 길 묻기, 병원과 우체국 이용하기, 어른과 대화하기 등 한국 생활에 필요한 표현을 배웁니다. 마지막에 TOPIK I 모의고사를 풉니다.
units:
  - title:
      vi: Đi lại và hỏi đường
      en: Getting around
      ko: 교통과 길 찾기
    free: true
    steps:
      - vocabulary/17-transport
      - vocabulary/18-directions
      - title:
          vi: Đến đó bằng cách nào?
          en: How do I get there?
          ko: 어떻게 가요?
        body:
          vi: |
            Học xong chương này, bạn hỏi được đường, hiểu lời chỉ dẫn và nói được mình đi đâu, để làm gì. Tiểu từ (으)로 làm hai việc: chỉ phương tiện (지하철로, bằng tàu điện ngầm) và chỉ hướng (오른쪽으로, sang phải).

            # Hội thoại

            Minh hỏi Sujin đường đến một hiệu sách lớn.

            - 민: 한국어 책을 사러 서점에 가려고 해요. 여기에서 버스로 얼마나 걸려요? — Tôi định đến hiệu sách mua sách tiếng Hàn. Từ đây đi xe buýt mất bao lâu?
            - 수진: 지금은 길이 막혀서 한 시간쯤 걸려요. 지하철로 가세요. — Giờ này tắc đường nên mất khoảng một tiếng. Bạn đi tàu điện ngầm đi.
            - 민: 어디에서 내려요? — Tôi xuống ở đâu?
            - 수진: 시청역에서 내려서 삼 번 출구로 나가세요. — Bạn xuống ga Tòa thị chính rồi ra cửa số 3.
            - 민: 역에서 멀어요? — Từ ga đến đó có xa không?
            - 수진: 아니요, 가까워요. 똑바로 가서 사거리에서 왼쪽으로 도세요. — Không, gần thôi. Bạn đi thẳng, đến ngã tư thì rẽ trái.
            - 민: 횡단보도도 건너요? — Có phải sang đường không?
            - 수진: 아니요, 서점은 은행 바로 옆에 있어요. — Không, hiệu sách ở ngay cạnh ngân hàng.

            # Hỏi số cửa ra trước đã

            Ở Việt Nam, ta hay chỉ đường bằng tên phố. Ở các thành phố có tàu điện ngầm của Hàn Quốc, người ta thường lấy tên ga và số cửa ra làm mốc. Ga lớn có nhiều cửa cách nhau khá xa, nên khi hẹn ai, bạn hãy hỏi: 몇 번 출구예요? (Cửa số mấy?)

            Từ chỉ vị trí đứng sau danh từ, ngược với tiếng Việt: “cạnh ngân hàng” là 은행 옆, “trước ga” là 역 앞. Cũng hãy để ý -아서/어서 trong bài có hai nghĩa: 막혀서 nêu lý do (vì tắc nên), còn 내려서 và 가서 nêu trình tự (xuống rồi, đi rồi).

            # Đến lượt bạn

            Một người bạn Hàn Quốc sắp đến nhà bạn chơi. Hãy viết tin nhắn bốn câu: đi bằng gì, xuống ở đâu, rẽ hướng nào và nhà bạn ở cạnh hay đối diện cái gì. Sau đó mở bản đồ, dò theo đúng lời mình viết xem có tới nơi không.
          en: |
            By the end of this unit you can ask the way, follow directions, and say where you are going and why. The particle (으)로 has two jobs: it marks a means of transport (지하철로, by underground) and a direction (오른쪽으로, to the right).

            # Dialogue

            Minh asks Sujin the way to a large bookshop.

            - 민: 한국어 책을 사러 서점에 가려고 해요. 여기에서 버스로 얼마나 걸려요? — I'm planning to go to the bookshop for a Korean book. How long is it by bus from here?
            - 수진: 지금은 길이 막혀서 한 시간쯤 걸려요. 지하철로 가세요. — The roads are jammed now, so it takes about an hour. Go by underground.
            - 민: 어디에서 내려요? — Where do I get off?
            - 수진: 시청역에서 내려서 삼 번 출구로 나가세요. — Get off at City Hall and leave by exit 3.
            - 민: 역에서 멀어요? — Is it far from the station?
            - 수진: 아니요, 가까워요. 똑바로 가서 사거리에서 왼쪽으로 도세요. — No, it's close. Go straight on and turn left at the crossroads.
            - 민: 횡단보도도 건너요? — Do I cross the road as well?
            - 수진: 아니요, 서점은 은행 바로 옆에 있어요. — No, the bookshop is right next to the bank.

            # Ask for the exit number first

            In Vietnam, directions go by street names. In Korean cities with an underground, they tend to start from a station and an exit number. The exits of a large station can be far apart, so when you arrange to meet, ask: 몇 번 출구예요? (Which exit?)

            Position words follow the noun: “next to the bank” is 은행 옆 and “in front of the station” is 역 앞. Notice too that -아서/어서 has two meanings here. 막혀서 gives a reason, while 내려서 and 가서 put actions in order.

            # Your turn

            A Korean friend is coming to visit. Write a message of four sentences: what transport to take, where to get off, which way to turn, and what your home is next to or opposite. Then follow your own directions on a map and see whether you arrive.
      - grammar/09-ways-and-reasons
  - title:
      vi: Đi ăn và nấu nướng
      en: Eating out and cooking
      ko: 외식과 요리
    steps:
      - vocabulary/19-eating-out
      - vocabulary/20-cooking
      - title:
          vi: Hôm nay ăn gì?
          en: What shall we have?
          ko: 뭐 먹을래요?
        body:
          vi: |
            Chương này giúp bạn chọn món, hỏi về mùi vị, nguyên liệu và mời người khác nếm thử. Mẫu -아/어 보다 rất dễ nhớ với người Việt: 보다 là “xem”, nên 먹어 보세요 đúng là “ăn thử xem”.

            # Hội thoại

            Hoa và Minsu đi ăn trưa. 직원 là nhân viên của quán.

            - 민수: 호아 씨, 뭐 먹을래요? 이 집 김치찌개 먹어 봤어요? — Hoa muốn ăn gì? Bạn ăn thử canh kim chi quán này chưa?
            - 호아: 아니요. 찌개에 뭘 넣어요? — Chưa. Người ta cho gì vào canh thế?
            - 민수: 김치하고 돼지고기, 두부를 넣고 끓여요. 조금 매워요. — Họ cho kim chi, thịt lợn, đậu phụ vào rồi nấu. Hơi cay đấy.
            - 호아: 맛있겠어요. 그런데 오늘은 더워서 차가운 음식을 먹을래요. — Nghe ngon quá. Nhưng hôm nay nóng nên tôi muốn ăn món gì lạnh.
            - 민수: 그럼 냉면을 먹어 보세요. 여기요, 주문할게요! — Vậy bạn thử mì lạnh xem. Chị ơi, cho tôi gọi món!
            - 직원: 네, 뭐 드릴까요? — Vâng, anh chị dùng gì ạ?
            - 민수: 김치찌개 하나하고 냉면 하나 주세요. — Cho tôi một canh kim chi và một mì lạnh.
            - 직원: 알겠습니다. 반찬은 저쪽에 더 있어요. — Vâng ạ. Món ăn kèm có thêm ở đằng kia ạ.
            - 호아: 와, 반찬이 많네요. 잘 먹겠습니다! — Ôi, nhiều món ăn kèm quá. Tôi xin phép ăn nhé!

            # Đừng bưng bát lên

            Người Việt bưng bát lên và ăn cơm bằng đũa. Người Hàn để bát trên bàn, ăn cơm và canh bằng thìa, còn đũa dùng để gắp thức ăn. Điểm giống nhau là cả hai đều đợi người lớn tuổi nhất ăn trước và kiêng cắm đũa vào bát cơm.

            Bạn không cần mời từng người như ở nhà. Chỉ cần nói 잘 먹겠습니다 trước bữa và 잘 먹었습니다 sau bữa, nhất là với người nấu hoặc người trả tiền. Ở phần lớn các quán, 반찬 được dọn kèm và có thể xin thêm: 반찬 좀 더 주세요.

            # Đến lượt bạn

            Giới thiệu một món Việt với Minsu bằng bốn câu: tên món, nguyên liệu, mùi vị và lời mời ăn thử. Hãy dùng ít nhất một tính từ đứng trước danh từ, như 뜨거운 국 (canh nóng) hay 매운 고추 (ớt cay).
          en: |
            This unit lets you choose a dish, ask about its taste and ingredients, and invite someone to try it. 보다 means “to see”, so 먹어 보세요 is “eat it and see”, just like Vietnamese ăn thử xem.

            # Dialogue

            Hoa and Minsu are out for lunch. 직원 is the waitress.

            - 민수: 호아 씨, 뭐 먹을래요? 이 집 김치찌개 먹어 봤어요? — What would you like, Hoa? Have you tried the kimchi stew here?
            - 호아: 아니요. 찌개에 뭘 넣어요? — No. What do they put in it?
            - 민수: 김치하고 돼지고기, 두부를 넣고 끓여요. 조금 매워요. — They simmer kimchi, pork and tofu. It's a little spicy.
            - 호아: 맛있겠어요. 그런데 오늘은 더워서 차가운 음식을 먹을래요. — That sounds tasty. But it's hot today, so I'd like something cold.
            - 민수: 그럼 냉면을 먹어 보세요. 여기요, 주문할게요! — Then try the cold noodles. Excuse me, we'd like to order!
            - 직원: 네, 뭐 드릴까요? — Yes, what can I get you?
            - 민수: 김치찌개 하나하고 냉면 하나 주세요. — One kimchi stew and one cold noodles, please.
            - 직원: 알겠습니다. 반찬은 저쪽에 더 있어요. — Certainly. There are more side dishes over there.
            - 호아: 와, 반찬이 많네요. 잘 먹겠습니다! — Wow, so many side dishes. I'm going to enjoy this!

            # Leave the bowl on the table

            In Vietnam you lift the bowl and eat rice with chopsticks. Koreans leave it on the table, use a spoon for rice and soup, and keep chopsticks for the other dishes. In both countries you wait for the eldest to begin, and never stand chopsticks in the rice.

            There is no need to invite each person to eat. Say 잘 먹겠습니다 before the meal and 잘 먹었습니다 after it, above all to whoever cooked or paid. In most restaurants 반찬 come with the meal, and you can ask for more: 반찬 좀 더 주세요.

            # Your turn

            Tell Minsu about a dish from home in four sentences: its name, its ingredients, its taste, and an invitation to try it. Put at least one adjective before a noun, as in 뜨거운 국 (hot soup) or 매운 고추 (a hot chilli).
      - grammar/10-choosing-and-trying
  - title:
      vi: Cơ thể và sức khỏe
      en: Body and health
      ko: 몸과 건강
    steps:
      - vocabulary/21-the-body
      - vocabulary/22-health
      - title:
          vi: Đi khám bệnh
          en: Seeing the doctor
          ko: 병원에서
        body:
          vi: |
            Bạn sẽ nói được mình đau ở đâu, từ bao giờ, và hiểu bác sĩ dặn phải làm gì (-아야/어야 돼요), đừng làm gì (-지 마세요). Để kể chỗ đau, hãy nêu bộ phận cơ thể trước: “tôi đau đầu” là 머리가 아파요, với 이/가 chứ không phải 을/를.

            # Hội thoại

            Nam đến phòng khám nội khoa.

            - 의사: 어디가 아프세요? — Anh đau ở đâu?
            - 남: 그저께부터 목이 아프고 기침이 나요. 콧물도 나요. — Từ hôm kia tôi bị đau họng và ho. Còn sổ mũi nữa ạ.
            - 의사: 입을 크게 벌려 보세요. 목이 많이 부었네요. 열도 조금 있어요. — Anh há to miệng ra xem nào. Họng sưng nhiều đấy. Cũng hơi sốt nữa.
            - 남: 주사를 맞아야 돼요? — Tôi có phải tiêm không ạ?
            - 의사: 아니요, 감기니까 약을 먹고 푹 쉬세요. 담배는 피우지 마세요. — Không, bị cảm thôi nên anh uống thuốc và nghỉ cho khỏe. Đừng hút thuốc lá.
            - 남: 약은 언제 먹어야 돼요? — Thuốc thì tôi phải uống lúc nào ạ?
            - 의사: 하루에 세 번, 식사한 후에 드세요. 약을 먹은 후에는 졸리니까 운전하지 마세요. — Ngày ba lần, sau bữa ăn. Uống thuốc xong sẽ buồn ngủ nên anh đừng lái xe.
            - 남: 네, 알겠습니다. 감사합니다. — Vâng, tôi hiểu rồi. Cảm ơn bác sĩ.

            # Thuốc thì “ăn”, không “uống”

            Người Hàn nói 약을 먹어요, kể cả với thuốc viên phải chiêu bằng nước. Thuốc bôi thì dùng 바르다, còn được tiêm là 주사를 맞다.

            Nghe ai nói đi 병원, bạn đừng vội lo: từ này dùng cho cả phòng khám nhỏ đầu phố. Khám xong, bạn thường nhận đơn thuốc (처방전) rồi mang ra 약국. Trên túi thuốc, hãy tìm chữ 식전 (trước bữa ăn) hoặc 식후 (sau bữa ăn). Chỗ nào chưa rõ, cứ nhờ dược sĩ viết ra: 여기에 써 주세요.

            # Đến lượt bạn

            Bạn của bạn nhắn: 어제부터 배가 아파요. Hãy trả lời bằng một việc phải làm và một việc đừng làm, kèm lý do với -(으)니까. Một cách đáp: 배탈이 났으니까 매운 음식을 먹지 마세요. 병원에 가야 돼요.
          en: |
            You will be able to say what hurts and since when, and understand what a doctor says you must do (-아야/어야 돼요) and must not (-지 마세요). The part that hurts is the subject: “I have a headache” is 머리가 아파요, with 이/가 and not 을/를.

            # Dialogue

            Nam is at a clinic.

            - 의사: 어디가 아프세요? — Where does it hurt?
            - 남: 그저께부터 목이 아프고 기침이 나요. 콧물도 나요. — I've had a sore throat and a cough since the day before yesterday. My nose is running too.
            - 의사: 입을 크게 벌려 보세요. 목이 많이 부었네요. 열도 조금 있어요. — Open wide. Your throat is very swollen. You have a slight temperature too.
            - 남: 주사를 맞아야 돼요? — Do I have to have an injection?
            - 의사: 아니요, 감기니까 약을 먹고 푹 쉬세요. 담배는 피우지 마세요. — No. It's a cold, so take the medicine and have a good rest. Don't smoke.
            - 남: 약은 언제 먹어야 돼요? — When should I take the medicine?
            - 의사: 하루에 세 번, 식사한 후에 드세요. 약을 먹은 후에는 졸리니까 운전하지 마세요. — Three times a day, after meals. You will be drowsy after taking it, so don't drive.
            - 남: 네, 알겠습니다. 감사합니다. — I understand. Thank you.

            # Medicine is “eaten”

            Vietnamese “drinks” medicine and English “takes” it, but Korean says 약을 먹어요. For an ointment use 바르다, and to have an injection is 주사를 맞다.

            Do not be alarmed when someone goes to the 병원: the word covers the small clinic on the corner too. You are usually given a prescription (처방전) to take to a 약국. On the packet, look for 식전 (before meals) or 식후 (after meals). If anything is unclear, ask the pharmacist to write it down: 여기에 써 주세요.

            # Your turn

            A friend texts: 어제부터 배가 아파요. Reply with one thing they must do and one they must not, and give a reason with -(으)니까. One possible answer: 배탈이 났으니까 매운 음식을 먹지 마세요. 병원에 가야 돼요.
      - grammar/11-advice
  - title:
      vi: Giao dịch và liên lạc
      en: Errands and keeping in touch
      ko: 볼일과 연락
    steps:
      - vocabulary/23-bank-and-post
      - vocabulary/24-phone-and-internet
      - title:
          vi: Gửi quà về nhà
          en: Sending a parcel home
          ko: 고향에 소포 보내기
        body:
          vi: |
            Chương này dành cho những việc ở quầy giao dịch và qua điện thoại: gửi gì cho ai (에게/한테), cần làm gì trước (-기 전에), nếu thế này thì sao (-(으)면). Khi nhận làm một việc với người nghe, bạn dùng -(으)ㄹ게요, giống “để tôi… nhé”.

            # Hội thoại

            Lan ra bưu điện gửi đồ cho em.

            - 란: 베트남에 있는 동생한테 이 소포를 보내려고 해요. — Tôi muốn gửi bưu kiện này cho em tôi ở Việt Nam.
            - 직원: 안에 뭐가 있어요? 보내기 전에 확인해야 돼요. — Bên trong có gì ạ? Chúng tôi phải kiểm tra trước khi gửi.
            - 란: 옷하고 과자예요. 비행기로 보내면 얼마나 걸려요? — Quần áo và bánh kẹo ạ. Nếu gửi đường hàng không thì mất bao lâu?
            - 직원: 일주일쯤 걸려요. 이 서류에 주소하고 전화번호를 써 주세요. — Khoảng một tuần. Chị ghi địa chỉ và số điện thoại vào giấy này giúp tôi.
            - 란: 잠깐만요. 쓰기 전에 동생한테 전화해서 주소를 확인할게요. — Chị đợi một chút. Trước khi ghi, để tôi gọi cho em tôi hỏi lại địa chỉ.
            - 직원: 네, 다 쓰면 아래에 서명해 주세요. — Vâng, ghi xong thì chị ký ở bên dưới nhé.
            - 란: 여기 있어요. 요금은 카드로 낼게요. — Đây ạ. Cước phí thì tôi trả bằng thẻ.
            - 직원: 네. 소포가 도착하면 문자를 보내 드릴게요. — Vâng. Khi bưu kiện đến nơi, chúng tôi sẽ nhắn tin cho chị.

            # Địa chỉ, ngày tháng và số điện thoại

            Người Việt viết từ nhỏ đến lớn, người Hàn viết từ lớn đến nhỏ. Địa chỉ ở Hàn Quốc bắt đầu bằng tỉnh hoặc thành phố, rồi đến quận, tên đường, số nhà. Ngày tháng cũng vậy: năm (년), tháng (월), ngày (일). Thấy 3/5 trên giấy tờ Hàn Quốc, bạn hãy hiểu là ngày 5 tháng 3.

            Số điện thoại đọc từng chữ số bằng số Hán Hàn, số 0 đọc là 공. Còn 비밀번호 thì đừng đọc cho ai qua điện thoại, kể cả người xưng là ngân hàng hay cảnh sát. Bạn cứ nói 제가 다시 전화할게요 (Tôi sẽ gọi lại), rồi tự gọi đến số chính thức.

            # Đến lượt bạn

            Bạn đang ở ngân hàng nên không nghe máy được. Hãy nhắn cho Minsu ba câu: bạn đang ở đâu, bạn định gửi tiền cho ai, và hứa xong việc sẽ gọi lại. Câu cuối có thể là: 송금이 끝나면 전화할게요.
          en: |
            This unit is for the counter and the phone: who you are sending something to (에게/한테), what has to come first (-기 전에) and what happens if (-(으)면). To tell the listener that you will do something, use -(으)ㄹ게요.

            # Dialogue

            Lan is at the post office with a parcel for her sister.

            - 란: 베트남에 있는 동생한테 이 소포를 보내려고 해요. — I'd like to send this parcel to my sister in Vietnam.
            - 직원: 안에 뭐가 있어요? 보내기 전에 확인해야 돼요. — What is inside? We have to check before sending it.
            - 란: 옷하고 과자예요. 비행기로 보내면 얼마나 걸려요? — Clothes and biscuits. How long does it take if I send it by air?
            - 직원: 일주일쯤 걸려요. 이 서류에 주소하고 전화번호를 써 주세요. — About a week. Please write the address and phone number on this form.
            - 란: 잠깐만요. 쓰기 전에 동생한테 전화해서 주소를 확인할게요. — Just a moment. Before I do, I'll ring my sister and check the address.
            - 직원: 네, 다 쓰면 아래에 서명해 주세요. — Of course. When you have finished, sign at the bottom.
            - 란: 여기 있어요. 요금은 카드로 낼게요. — Here you are. I'll pay by card.
            - 직원: 네. 소포가 도착하면 문자를 보내 드릴게요. — Thank you. We'll text you when the parcel arrives.

            # Addresses, dates and phone numbers

            Vietnam and Britain write from small to large, and Korea from large to small. A Korean address starts with the province or city, then the district, the road and the number. Dates go the same way: year (년), month (월), day (일). On a Korean form, 3/5 is the fifth of March.

            Phone numbers are read digit by digit in Sino-Korean, with 공 for zero. Never read out a 비밀번호 on the phone, even to someone who says they are from the bank or the police. Say 제가 다시 전화할게요 (I'll call back), and ring the official number yourself.

            # Your turn

            You are at the bank and cannot take a call. Text Minsu three sentences: where you are, who you are sending money to, and a promise to ring when you have finished. The last could be: 송금이 끝나면 전화할게요.
      - grammar/12-errands
  - title:
      vi: Du lịch và thể thao
      en: Travel and sport
      ko: 여행과 운동
    steps:
      - vocabulary/25-travel
      - vocabulary/26-sport-and-outdoors
      - title:
          vi: Lên kế hoạch cho kỳ nghỉ
          en: Planning a holiday
          ko: 휴가 계획
        body:
          vi: |
            Bạn sẽ kể được mình đã từng đi đâu (-(으)ㄴ 적이 있어요), làm được gì (-(으)ㄹ 수 있어요) và gợi ý vài lựa chọn bằng (이)나. Chừng đó là đủ để cùng bạn bè bàn một chuyến đi.

            # Hội thoại

            Junho hỏi Lan về kỳ nghỉ hè.

            - 준호: 이번 휴가 때 어디에 갈 거예요? — Kỳ nghỉ này bạn sẽ đi đâu?
            - 란: 부산이나 제주도에 가고 싶어요. 준호 씨는 제주도에 가 본 적이 있어요? — Tôi muốn đi Busan hoặc đảo Jeju. Anh Junho đã từng đến Jeju chưa?
            - 준호: 네, 대학교에 다닐 때 한 번 갔어요. 경치가 정말 아름다웠어요. — Rồi, hồi học đại học tôi đi một lần. Cảnh đẹp lắm.
            - 란: 거기에서 뭘 할 수 있어요? — Ở đó có thể làm gì?
            - 준호: 바다에서 수영도 할 수 있고 한라산에도 올라갈 수 있어요. — Bạn có thể bơi ở biển, cũng có thể leo núi Halla.
            - 란: 저는 등산을 해 본 적이 없어요. 많이 힘들어요? — Tôi chưa leo núi bao giờ. Có vất vả lắm không?
            - 준호: 산이 높아서 좀 힘들어요. 올라갈 때 물하고 김밥이나 빵을 꼭 가져가세요. — Núi cao nên cũng hơi mệt. Khi leo, bạn nhớ mang nước và cơm cuộn hoặc bánh mì.
            - 란: 좋아요. 오늘 바로 호텔을 예약할게요. — Được. Hôm nay tôi sẽ đặt khách sạn luôn.

            # “Chơi” môn nào, động từ nấy

            Leo núi là thú vui cuối tuần rất phổ biến ở Hàn Quốc, nên sớm muộn gì bạn cũng được rủ đi 등산. Khi nói chuyện thể thao, đừng dịch “chơi” thành 놀다, vì từ đó chỉ có nghĩa là vui chơi.

            - Bóng đá, bóng rổ, bóng chày đi với 하다: 축구를 해요.
            - Các môn dùng vợt đi với 치다: 배드민턴을 쳐요.
            - Xe đạp, trượt tuyết đi với 타다: 자전거를 타요.

            Chữ “biết” trong “biết bơi” cũng không dịch thẳng là 수영을 알아요. Bạn hãy nói 수영할 수 있어요.

            # Đến lượt bạn

            Junho sắp sang Việt Nam. Hãy kể cho anh ấy một nơi bạn đã từng đến, hai việc có thể làm ở đó và một thứ nên mang theo khi đi. Cuối cùng, dùng (이)나 để gợi ý hai món quà lưu niệm.
          en: |
            You will be able to say where you have been (-(으)ㄴ 적이 있어요) and what you can do (-(으)ㄹ 수 있어요), and offer a choice with (이)나. That is enough to plan a trip with friends.

            # Dialogue

            Junho asks Lan about her summer holiday.

            - 준호: 이번 휴가 때 어디에 갈 거예요? — Where are you going this holiday?
            - 란: 부산이나 제주도에 가고 싶어요. 준호 씨는 제주도에 가 본 적이 있어요? — I'd like to go to Busan or Jeju. Have you ever been to Jeju?
            - 준호: 네, 대학교에 다닐 때 한 번 갔어요. 경치가 정말 아름다웠어요. — Yes, I went once when I was at university. The scenery was really beautiful.
            - 란: 거기에서 뭘 할 수 있어요? — What can you do there?
            - 준호: 바다에서 수영도 할 수 있고 한라산에도 올라갈 수 있어요. — You can swim in the sea, and you can climb Mount Halla.
            - 란: 저는 등산을 해 본 적이 없어요. 많이 힘들어요? — I've never been hiking. Is it very hard?
            - 준호: 산이 높아서 좀 힘들어요. 올라갈 때 물하고 김밥이나 빵을 꼭 가져가세요. — It's a high mountain, so it's quite hard. When you go up, be sure to take water and some gimbap or bread.
            - 란: 좋아요. 오늘 바로 호텔을 예약할게요. — Right. I'll book a hotel today.

            # Each sport has its verb

            Hiking is a very popular way to spend a Korean weekend, so sooner or later you will be invited on a hike (등산). When you talk about sport, do not translate “play” as 놀다, which only means to have fun.

            - Football, basketball and baseball take 하다: 축구를 해요.
            - Racket sports take 치다: 배드민턴을 쳐요.
            - Bicycles and skis take 타다: 자전거를 타요.

            Vietnamese says that you “know” swimming, but 수영을 알아요 does not mean that you can swim. Say 수영할 수 있어요.

            # Your turn

            Junho is about to visit your country. Tell him one place that you have been to, two things that he can do there, and something to take when he goes. Finish by suggesting two souvenirs with (이)나.
      - grammar/13-ability-and-experience
  - title:
      vi: Trang phục và tính cách
      en: Clothes and character
      ko: 옷차림과 성격
    steps:
      - vocabulary/27-clothes-and-colours
      - vocabulary/28-feelings-and-character
      - title:
          vi: Người đội mũ kia là ai?
          en: Who is that in the hat?
          ko: 저 사람은 누구예요?
        body:
          vi: |
            Chương này giúp bạn tả một người qua trang phục, tính cách và nói lên cảm xúc của mình. Điều khó nhất là trật tự từ: tiếng Việt nói “người đang cười”, còn tiếng Hàn đưa cả phần miêu tả lên trước danh từ: 웃는 사람.

            # Hội thoại

            Minh và Jiyeong dự buổi gặp mặt của câu lạc bộ.

            - 민: 저기 창문 옆에서 웃고 있는 사람은 누구예요? — Người đang cười cạnh cửa sổ kia là ai thế?
            - 지영: 노란색 티셔츠를 입고 있는 사람이요? — Người đang mặc áo phông vàng ấy à?
            - 민: 아니요, 검은색 모자를 쓰고 있는 사람이요. 모자가 잘 어울리네요. — Không, người đang đội mũ đen cơ. Đội mũ hợp ghê.
            - 지영: 아, 수진 씨예요. 저하고 같이 사는 친구인데 아주 친절해요. — À, Sujin đấy. Bạn ấy ở cùng tôi, tốt bụng lắm.
            - 민: 성격이 밝은 것 같아요. 저는 아는 사람이 없어서 좀 심심해요. — Có vẻ bạn ấy vui tính. Tôi không quen ai nên hơi buồn.
            - 지영: 그럼 가서 인사해요. 수진 씨는 베트남어를 배우기 때문에 아주 반가워할 거예요. — Vậy mình ra chào đi. Sujin đang học tiếng Việt nên gặp bạn chắc sẽ vui lắm.
            - 민: 인사하고 싶은데 조금 부끄러워요. — Tôi muốn chào lắm mà hơi ngại.
            - 지영: 걱정하지 마세요. 제가 소개해 줄게요. — Đừng lo. Để tôi giới thiệu cho.

            # Mặc, đội, đi, đeo

            Tiếng Hàn cũng chọn động từ theo món đồ như tiếng Việt: mặc áo là 입다, đội mũ là 쓰다, đi giày tất là 신다, đeo nhẫn là 끼다. Chỗ dễ nhầm là kính: người Hàn thường “đội” kính, 안경을 쓰다. Khi cởi quần áo, mũ hay giày, bạn đều dùng 벗다.

            Người Hàn hay thêm 것 같아요 ngay cả khi đã khá chắc, để lời nhận xét nhẹ đi. Khi một người bạn thử áo, 좀 작은 것 같아요 (hình như hơi chật) dễ nghe hơn 작아요.

            # Đến lượt bạn

            Chọn một tấm ảnh chụp nhiều người. Tả một người bằng ba câu mà không nêu tên: họ đang mặc gì, đang làm gì, trông có vẻ là người thế nào. Nếu có bạn học cùng, hãy đọc lên để bạn ấy đoán.
          en: |
            This unit lets you describe people by their clothes and character, and say how you feel. The hard part is the order. Vietnamese and English say “the person who is smiling”, but Korean puts the whole description before the noun: 웃는 사람.

            # Dialogue

            Minh and Jiyeong are at a club get-together.

            - 민: 저기 창문 옆에서 웃고 있는 사람은 누구예요? — Who is that laughing by the window?
            - 지영: 노란색 티셔츠를 입고 있는 사람이요? — The one wearing a yellow T-shirt?
            - 민: 아니요, 검은색 모자를 쓰고 있는 사람이요. 모자가 잘 어울리네요. — No, the one in the black hat. It really suits her.
            - 지영: 아, 수진 씨예요. 저하고 같이 사는 친구인데 아주 친절해요. — Oh, that's Sujin. She's my flatmate, and she's very kind.
            - 민: 성격이 밝은 것 같아요. 저는 아는 사람이 없어서 좀 심심해요. — She seems cheerful. I'm a bit bored, because I don't know anyone.
            - 지영: 그럼 가서 인사해요. 수진 씨는 베트남어를 배우기 때문에 아주 반가워할 거예요. — Then let's go and say hello. She's learning Vietnamese, so she'll be delighted to meet you.
            - 민: 인사하고 싶은데 조금 부끄러워요. — I'd like to, but I'm a little shy.
            - 지영: 걱정하지 마세요. 제가 소개해 줄게요. — Don't worry. I'll introduce you.

            # Four ways to wear

            Like Vietnamese, Korean chooses the verb by the item: 입다 for clothes, 쓰다 for hats, 신다 for shoes and socks, and 끼다 for rings. Glasses usually go with hats: 안경을 쓰다. To take off clothes, a hat or shoes, 벗다 does for all three.

            Koreans often add 것 같아요 even when they are fairly sure, to soften an opinion. When a friend tries on a shirt, 좀 작은 것 같아요 (it seems a little small) is kinder than 작아요.

            # Your turn

            Choose a group photo. Describe one person in three sentences without naming them: what they are wearing, what they are doing and what they seem to be like. If you study with someone, read it out and let them guess.
      - grammar/14-describing-people
  - title:
      vi: Kính ngữ và lễ Tết
      en: Respect and celebrations
      ko: 높임말과 명절
    steps:
      - vocabulary/29-showing-respect
      - vocabulary/30-holidays-and-occasions
      - title:
          vi: Đến chúc Tết nhà bạn
          en: A New Year visit
          ko: 설날 인사
        body:
          vi: |
            Bạn sẽ biết cách thưa chuyện với người lớn tuổi và nói về họ cho lễ phép. Tiếng Việt thể hiện sự kính trọng bằng từ xưng hô và “dạ”, “ạ”. Tiếng Hàn thêm -(으)시- vào động từ, đổi 이/가 thành 께서 và có vài từ riêng, như 드시다 thay cho 먹다.

            # Hội thoại

            Tết này Hoa không về quê, nên Minsu mời cô đến nhà.

            - 호아: 초대해 줘서 고마워요. 할머니께서도 안에 계시지요? — Cảm ơn anh đã mời. Bà cũng có nhà chứ ạ?
            - 민수: 네, 거실에서 기다리고 계세요. — Có, bà đang đợi ở phòng khách.
            - 호아: 할머니, 처음 뵙겠습니다. 새해 복 많이 받으세요. — Cháu chào bà, lần đầu cháu được gặp bà. Cháu chúc bà năm mới nhiều phúc lộc ạ.
            - 할머니: 어서 와요. 밖이 많이 춥지요? 베트남에도 설날이 있어요? — Vào đi cháu. Ngoài trời lạnh lắm phải không? Việt Nam cũng có Tết à?
            - 호아: 네, 설날마다 어머니께서 전통 음식을 만드세요. 이건 베트남 차인데 할머니 선물이에요. — Có ạ, Tết nào mẹ cháu cũng làm món truyền thống. Đây là trà Việt Nam, cháu biếu bà ạ.
            - 할머니: 아이고, 고마워요. 우리 같이 떡국 먹어요. — Ôi, bà cảm ơn. Mình cùng ăn canh bánh gạo nhé.
            - 호아: 할머니 먼저 드세요. 차는 식사 후에 제가 끓여 드릴게요. — Cháu mời bà dùng trước ạ. Ăn xong cháu sẽ pha trà mời bà.

            # Kính người, không kính mình

            Hoa dùng 계시다 cho bà và 만드세요 cho mẹ, nhưng nói về mình thì không có -(으)시-. Được hỏi 어디에 사세요?, bạn đừng lặp lại đuôi của câu hỏi mà hãy đáp 서울에 살아요. Với người lớn tuổi, hãy hỏi 성함 và 연세 thay cho 이름 và 나이, và đưa hay nhận đồ bằng hai tay.

            설날 cũng là Tết âm lịch như ở ta. Con cháu lạy chúc ông bà (세배), trẻ nhỏ được mừng tuổi, và món không thể thiếu là 떡국. Riêng 추석 trùng dịp Trung thu nhưng không phải Tết thiếu nhi: đó là kỳ lễ lớn để về quê sum họp và nhớ ơn tổ tiên.

            # Đến lượt bạn

            Đổi hai câu sau sang kính ngữ: 할아버지가 방에서 자요. 어머니가 송편을 먹어요. Rồi viết hai câu về việc ông bà hoặc bố mẹ bạn thường làm vào ngày Tết. (Đáp án: 할아버지께서 방에서 주무세요. 어머니께서 송편을 드세요.)
          en: |
            You will learn to speak politely to your elders, and about them. Vietnamese shows respect with pronouns and the words dạ and ạ. Korean adds -(으)시- to the verb, changes 이/가 to 께서 and has a few special words, such as 드시다 for 먹다.

            # Dialogue

            Hoa is not going home for the Lunar New Year, so Minsu has invited her round.

            - 호아: 초대해 줘서 고마워요. 할머니께서도 안에 계시지요? — Thank you for inviting me. Your grandmother is in too, isn't she?
            - 민수: 네, 거실에서 기다리고 계세요. — Yes, she's waiting in the living room.
            - 호아: 할머니, 처음 뵙겠습니다. 새해 복 많이 받으세요. — How do you do? I wish you a very happy New Year.
            - 할머니: 어서 와요. 밖이 많이 춥지요? 베트남에도 설날이 있어요? — Come in. It's very cold out, isn't it? Do you keep the Lunar New Year in Vietnam too?
            - 호아: 네, 설날마다 어머니께서 전통 음식을 만드세요. 이건 베트남 차인데 할머니 선물이에요. — Yes, my mother makes traditional food every New Year. This is Vietnamese tea, a present for you.
            - 할머니: 아이고, 고마워요. 우리 같이 떡국 먹어요. — Oh, thank you. Let's have some rice cake soup together.
            - 호아: 할머니 먼저 드세요. 차는 식사 후에 제가 끓여 드릴게요. — After you. I'll make you the tea after the meal.

            # Honour others, never yourself

            Hoa uses 계시다 of the grandmother and 만드세요 of her own mother, but no -(으)시- of herself. If you are asked 어디에 사세요?, do not echo the ending: answer 서울에 살아요. Ask an elder for their 성함 and 연세, not their 이름 and 나이, and give and take things with both hands.

            설날 is the Lunar New Year, like Tết. The young bow to their elders (세배), children are given money, and everyone eats 떡국. 추석 falls at Mid-Autumn, but it is not the children's festival that it is in Vietnam. It is a major holiday for going home and honouring ancestors.

            # Your turn

            Make these sentences respectful: 할아버지가 방에서 자요. 어머니가 송편을 먹어요. Then write two sentences about what your parents or grandparents do at New Year. (Answers: 할아버지께서 방에서 주무세요. 어머니께서 송편을 드세요.)
      - grammar/15-showing-respect
  - title:
      vi: Thay đổi và dự định
      en: Changes and plans
      ko: 변화와 계획
    steps:
      - vocabulary/31-adverbs-and-links
      - vocabulary/32-plans-and-change
      - title:
          vi: Một năm nhìn lại
          en: Looking back on a year
          ko: 일 년을 돌아보며
        body:
          vi: |
            Ở chương cuối, bạn kể về chính mình: điều gì đã khác đi (-아/어지다), hoàn cảnh đưa bạn đến đâu (-게 되다) và bạn đã quyết định gì (-기로 하다). Các từ nối giúp bạn ghép những câu rời thành một câu chuyện. Sau phần ngữ pháp là đề thi thử TOPIK I.

            # Hội thoại

            Nam sang Hàn Quốc vừa tròn một năm.

            - 수진: 한국에 온 지 벌써 일 년이네요. 어떻게 유학을 오게 됐어요? — Bạn sang Hàn đã một năm rồi nhỉ. Cơ duyên nào đưa bạn đi du học thế?
            - 남: 한국 식당에서 일하면서 한국어를 조금 배웠어요. 그래서 더 공부하고 싶어졌어요. — Tôi vừa làm ở quán ăn Hàn vừa học được chút tiếng Hàn. Thế rồi tôi đâm ra muốn học thêm.
            - 수진: 처음에는 힘들었지요? — Lúc đầu vất vả lắm phải không?
            - 남: 네, 사람들 말을 전혀 못 알아들었어요. 하지만 지금은 한국 생활에 익숙해졌어요. — Vâng, mọi người nói tôi chẳng hiểu gì cả. Nhưng giờ tôi quen với cuộc sống ở đây rồi.
            - 수진: 한국어가 정말 많이 늘었어요. 앞으로 계획이 뭐예요? — Tiếng Hàn của bạn tiến bộ nhiều thật. Sắp tới bạn định thế nào?
            - 남: 아직 멀었어요. 먼저 한국어 시험을 보기로 했어요. 나중에 호텔에 취직하고 싶어요. — Còn phải cố nhiều lắm. Trước hết tôi đã quyết định thi tiếng Hàn. Sau này tôi muốn xin vào làm ở khách sạn.
            - 수진: 매일 노력하니까 꼭 합격할 거예요. — Ngày nào bạn cũng cố gắng nên nhất định sẽ đỗ.

            # Nói về mình một cách khiêm tốn

            Được khen, Nam đáp 아직 멀었어요, sát nghĩa là “vẫn còn xa”. Câu này giống “em còn phải học nhiều” của ta. Khi báo tin vui, người Hàn cũng chuộng -게 되다: 취직하게 됐어요 nghe như nhờ hoàn cảnh mà có việc, dù người nói đã cố gắng rất nhiều.

            Hai phó từ 별로 và 전혀 đi với ý phủ định. Cũng như “chút nào” phải có “không” đi kèm, câu có chúng vẫn cần 안, 못, 없다 hay 모르다: 전혀 안 어려워요.

            # Đến lượt bạn

            Viết năm câu về việc học tiếng Hàn của bạn: vì sao bạn bắt đầu, lúc đầu thế nào, bây giờ đã khác ra sao, bạn quyết định làm gì tiếp và ước mơ của bạn. Nối các câu bằng 그래서, 하지만 và 그리고. Hãy giữ lại bài viết, ba tháng sau viết lại để so sánh.
          en: |
            In this last unit you tell your own story: what has changed (-아/어지다), what came about (-게 되다) and what you have decided (-기로 하다). Linking words turn separate sentences into an account. A TOPIK I mock exam follows the grammar.

            # Dialogue

            Nam has been in Korea for exactly a year.

            - 수진: 한국에 온 지 벌써 일 년이네요. 어떻게 유학을 오게 됐어요? — It's already a year since you came to Korea. How did you come to study here?
            - 남: 한국 식당에서 일하면서 한국어를 조금 배웠어요. 그래서 더 공부하고 싶어졌어요. — I picked up some Korean while working in a Korean restaurant. That made me want to study more.
            - 수진: 처음에는 힘들었지요? — It was hard at first, wasn't it?
            - 남: 네, 사람들 말을 전혀 못 알아들었어요. 하지만 지금은 한국 생활에 익숙해졌어요. — Yes, I couldn't understand people at all. But now I've got used to life here.
            - 수진: 한국어가 정말 많이 늘었어요. 앞으로 계획이 뭐예요? — Your Korean has really improved. What are your plans?
            - 남: 아직 멀었어요. 먼저 한국어 시험을 보기로 했어요. 나중에 호텔에 취직하고 싶어요. — I still have a long way to go. First, I've decided to take a Korean exam. Later I want to get a job in a hotel.
            - 수진: 매일 노력하니까 꼭 합격할 거예요. — You work at it every day, so you're sure to pass.

            # Speaking modestly

            Nam answers praise with 아직 멀었어요, “it is still far off”. For good news, Koreans also like -게 되다: 취직하게 됐어요 sounds as though the job simply came about, however hard the speaker worked for it.

            별로 and 전혀 go with a negative. In a full sentence 전혀 cannot mean “not at all” by itself, and still needs 안, 못, 없다 or 모르다: 전혀 안 어려워요.

            # Your turn

            Write five sentences about learning Korean: why you began, what it was like at first, what has changed, what you have decided to do next, and your dream. Link them with 그래서, 하지만 and 그리고. Keep the piece, and write it again in three months to compare.
      - grammar/16-change-and-decisions
      - exams/2-topik-1
