name:
  vi: Tiếng Hàn sơ cấp 1
  en: Beginner 1
  ko: 초급 한국어 1
description:
  vi: Dành cho bạn đã đọc được Hangul. Qua tám chương, bạn tập chào hỏi, kể về gia đình, hẹn giờ, mua sắm và rủ bạn bè đi chơi, rồi thử sức với một đề thi ngắn.
  en: For those who can read Hangul. Over eight units you learn to greet people, talk about your family, arrange a time, go shopping and make plans with friends, then try a short exam.
  ko: 한글을 읽을 수 있는 학습자를 위한 과정입니다. 여덟 단원에서 인사, 가족 소개, 시간 약속, 물건 사기, 제안하기를 배우고 짧은 시험으로 마무리합니다.
units:
  - title:
      vi: Chào hỏi và làm quen
      en: Meeting people
      ko: 인사와 소개
    free: true
    steps:
      - vocabulary/01-greetings
      - vocabulary/02-countries-and-jobs
      - title:
          vi: Lần đầu gặp mặt
          en: A first meeting
          ko: 첫 만남
        body:
          vi: |
            Học xong chương này, bạn nói được mình tên gì, là người nước nào, làm nghề gì và hỏi lại người đối diện. Hãy để ý trật tự từ: tiếng Việt nói “tôi là học sinh”, còn tiếng Hàn đặt chữ “là” (이에요/예요) ở cuối câu: 저는 학생이에요.

            # Hội thoại

            Lan gặp Minsu trong một buổi giao lưu ngôn ngữ.

            - 민수: 안녕하세요? 김민수입니다. — Chào bạn. Tôi là Kim Minsu.
            - 란: 안녕하세요? 제 이름은 란이에요. — Chào anh. Tên tôi là Lan.
            - 민수: 란 씨는 어느 나라 사람이에요? — Lan là người nước nào?
            - 란: 베트남 사람이에요. 고향은 다낭이에요. — Tôi là người Việt Nam. Quê tôi ở Đà Nẵng.
            - 민수: 대학생이에요? — Bạn là sinh viên à?
            - 란: 아니요, 대학생이 아니에요. 간호사예요. 민수 씨는요? — Không, tôi không phải sinh viên. Tôi là y tá. Còn anh Minsu?
            - 민수: 저는 요리사예요. 반갑습니다. — Tôi là đầu bếp. Rất vui được gặp bạn.
            - 란: 네, 반갑습니다. — Vâng, rất vui được gặp anh.

            # Gọi người đối diện thế nào?

            Người Việt vừa gặp đã chọn ngay “anh”, “chị” hay “em”. Với người mới quen trạc tuổi mình, người Hàn gọi tên kèm 씨: 민수 씨, hoặc cả họ tên: 김민수 씨. Có ba điều nên nhớ:

            - Không thêm 씨 vào tên của chính mình.
            - Không gọi bằng họ kèm 씨 (김 씨), vì nghe như bề trên gọi người dưới. Với thầy cô, hãy gọi 선생님.
            - Từ điển dịch “bạn” là 당신, nhưng nói từ này với người lạ dễ thành gây sự. Cứ gọi tên, hoặc bỏ hẳn chủ ngữ như câu 대학생이에요? ở trên.

            # Đến lượt bạn

            Đọc to hội thoại, thay tên, quê và nghề của Lan bằng thông tin của bạn. Sau đó, không nhìn bài, hãy tự giới thiệu bằng bốn câu: lời chào, tên, quốc tịch, nghề nghiệp. Tên bạn có patchim ở âm tiết cuối thì dùng 이에요 (민이에요), không có thì dùng 예요 (호아예요).
          en: |
            By the end of this unit you can give your name, nationality and job, and ask for someone else's. Watch the word order: the word for “am” or “is” (이에요/예요) comes last, so “I am a student” is 저는 학생이에요.

            # Dialogue

            Lan meets Minsu at a language exchange.

            - 민수: 안녕하세요? 김민수입니다. — Hello. I am Kim Minsu.
            - 란: 안녕하세요? 제 이름은 란이에요. — Hello. My name is Lan.
            - 민수: 란 씨는 어느 나라 사람이에요? — Which country are you from, Lan?
            - 란: 베트남 사람이에요. 고향은 다낭이에요. — I'm Vietnamese. My home town is Da Nang.
            - 민수: 대학생이에요? — Are you a university student?
            - 란: 아니요, 대학생이 아니에요. 간호사예요. 민수 씨는요? — No, I'm not a student. I'm a nurse. And you, Minsu?
            - 민수: 저는 요리사예요. 반갑습니다. — I'm a cook. Pleased to meet you.
            - 란: 네, 반갑습니다. — Pleased to meet you too.

            # How to say “you”

            Vietnamese picks anh, chị or em straight away. Koreans call a new acquaintance of about their own age by name, with 씨: 민수 씨, or in full, 김민수 씨. Remember three things:

            - Never add 씨 to your own name.
            - Do not use it with the surname alone (김 씨), which talks down to people. Call a teacher 선생님.
            - Dictionaries give 당신 for “you”, but to a stranger it can sound like the start of a quarrel. Use the name, or leave the subject out, as in 대학생이에요? above.

            # Your turn

            Read the dialogue aloud with your own name, home town and job in place of Lan's. Then look away and introduce yourself in four sentences: a greeting, your name, your nationality and your job. Use 이에요 if your name ends in a consonant (민이에요) and 예요 if it ends in a vowel (호아예요).
      - grammar/01-introductions
  - title:
      vi: Đồ dùng và gia đình
      en: Belongings and family
      ko: 물건과 가족
    steps:
      - vocabulary/03-everyday-things
      - vocabulary/04-family
      - title:
          vi: Tấm ảnh trong ví
          en: The photo in the wallet
          ko: 지갑 속 사진
        body:
          vi: |
            Chương này giúp bạn nói mình có gì, không có gì, đồ vật là của ai và nhà mình gồm những ai. Trong tiếng Hàn, người sở hữu đứng trước: “ví của Nam” là 남 씨의 지갑. “Của tôi” (저의) thường rút gọn thành 제.

            # Hội thoại

            Jiyeong nhặt được một chiếc ví trong lớp. Trong khi nói, 이것 thường thành 이거.

            - 지영: 이거 누구의 지갑이에요? — Đây là ví của ai thế?
            - 남: 아, 제 지갑이에요. 고맙습니다. — À, ví của tôi đấy. Cảm ơn bạn.
            - 지영: 사진이 있어요. 가족사진이에요? — Có tấm ảnh này. Ảnh gia đình bạn à?
            - 남: 네, 우리 부모님이에요. 이 사람은 누나예요. — Vâng, bố mẹ tôi đấy. Còn người này là chị gái tôi.
            - 지영: 이 아이는 남 씨 동생이에요? — Em bé này là em của Nam à?
            - 남: 아니요, 누나의 아들이에요. 저는 동생이 없어요. 지영 씨는 형제가 있어요? — Không, con trai của chị tôi đấy. Tôi không có em. Jiyeong có anh chị em không?
            - 지영: 네, 언니가 있어요. 남동생도 있어요. — Có, tôi có chị gái. Tôi có cả em trai nữa.

            # Cùng là “chị”, sao lại có hai từ?

            Nam gọi chị mình là 누나, còn Jiyeong gọi là 언니. Khác với tiếng Việt, từ chỉ anh chị thay đổi theo giới tính của người em:

            - Em trai gọi anh là 형, gọi chị là 누나.
            - Em gái gọi anh là 오빠, gọi chị là 언니.
            - Em thì đều là 동생, nhưng khi gọi em, người ta gọi thẳng tên.

            Nam nói 우리 부모님, sát nghĩa là “bố mẹ chúng tôi”. Người Hàn quen dùng 우리 cho người thân, nhà cửa, trường lớp. Con một vẫn nói 우리 엄마.

            # Đến lượt bạn

            Mở một tấm ảnh gia đình và giới thiệu từng người, chọn đúng từ chỉ anh chị theo giới tính của bạn. Rồi mở túi ra, nói hai thứ bạn có và một thứ bạn không có, chẳng hạn: 휴대폰이 있어요. 열쇠도 있어요. 우산은 없어요.
          en: |
            This unit lets you say what you have and do not have, whose something is, and who is in your family. The owner comes first: “Nam's wallet” is 남 씨의 지갑. “My” (저의) is usually shortened to 제.

            # Dialogue

            Jiyeong finds a wallet in the classroom. In speech, 이것 usually becomes 이거.

            - 지영: 이거 누구의 지갑이에요? — Whose wallet is this?
            - 남: 아, 제 지갑이에요. 고맙습니다. — Oh, it's mine. Thank you.
            - 지영: 사진이 있어요. 가족사진이에요? — There's a photo. Is it your family?
            - 남: 네, 우리 부모님이에요. 이 사람은 누나예요. — Yes, those are my parents. This is my elder sister.
            - 지영: 이 아이는 남 씨 동생이에요? — Is this child your little brother?
            - 남: 아니요, 누나의 아들이에요. 저는 동생이 없어요. 지영 씨는 형제가 있어요? — No, he's my sister's son. I'm the youngest. Do you have brothers or sisters?
            - 지영: 네, 언니가 있어요. 남동생도 있어요. — Yes, I have an elder sister. I have a younger brother too.

            # Why two words for “elder sister”?

            Nam says 누나 and Jiyeong says 언니. Unlike Vietnamese anh and chị, the word depends on the sex of the younger one:

            - A man's elder brother is 형 and his elder sister is 누나.
            - A woman's elder brother is 오빠 and her elder sister is 언니.
            - Any younger sibling is a 동생, but you call them by name.

            Nam says 우리 부모님, literally “our parents”. Koreans use 우리 for their family, home and school. Even an only child says 우리 엄마.

            # Your turn

            Open a family photo and introduce each person, choosing the right words for your elder brothers and sisters. Then look in your bag and name two things you have and one you do not, such as: 휴대폰이 있어요. 열쇠도 있어요. 우산은 없어요.
      - grammar/02-having-and-belonging
  - title:
      vi: Đi đâu, làm gì
      en: Out and about
      ko: 장소와 하는 일
    steps:
      - vocabulary/05-everyday-actions
      - vocabulary/06-places-in-town
      - title:
          vi: Gặp nhau ngoài phố
          en: Bumping into a friend
          ko: 길에서 만난 친구
        body:
          vi: |
            Từ chương này, bạn đặt được câu có động từ: đi đâu, làm gì, ở chỗ nào. Động từ luôn đứng cuối, nên “tôi đọc sách ở thư viện” sẽ thành “tôi, ở thư viện, sách, đọc”: 저는 도서관에서 책을 읽어요.

            # Hội thoại

            Junho gặp Hoa trên đường. 뭐 là dạng nói của 무엇.

            - 준호: 호아 씨, 어디에 가요? — Hoa đi đâu đấy?
            - 호아: 도서관에 가요. 거기에서 한국어를 공부해요. — Tôi đến thư viện. Tôi học tiếng Hàn ở đó.
            - 준호: 집에서도 공부해요? — Ở nhà bạn cũng học à?
            - 호아: 아니요, 집에서는 쉬어요. 준호 씨는 여기에서 뭐 해요? — Không, ở nhà thì tôi nghỉ. Anh Junho làm gì ở đây thế?
            - 준호: 동생을 기다려요. 동생이 저기 약국에서 일해요. — Tôi đợi em tôi. Em tôi làm ở hiệu thuốc đằng kia.
            - 호아: 아, 저도 그 약국을 알아요. — À, tôi cũng biết hiệu thuốc đó.
            - 준호: 그래요? 아, 저기 동생이 와요. 호아 씨, 안녕히 가세요. — Thế à? A, em tôi đang tới kìa. Hoa đi nhé.

            # Một chữ “ở”, hai tiểu từ

            Tiếng Việt nói “ở thư viện” cho mọi trường hợp, nên người Việt rất hay lẫn 에 với 에서. Hãy nhìn vào từ cuối câu:

            - Đi tới đâu (가다, 오다) thì dùng 에: 도서관에 가요.
            - Có mặt ở đâu (있다, 없다) cũng dùng 에: 도서관에 있어요.
            - Làm việc gì ở đâu thì dùng 에서: 도서관에서 공부해요.

            Còn câu 어디에 가요? của người quen gặp ngoài đường nhiều khi chỉ là lời chào, hệt như “Đi đâu đấy?” ở ta. Bạn đáp ngắn gọn là đủ.

            # Đến lượt bạn

            Chọn ba nơi bạn hay đến. Với mỗi nơi, nói một câu có 에 và một câu có 에서, ví dụ: 공원에 가요. 공원에서 친구를 만나요. Rồi tìm lỗi trong câu “은행에 일해요”. (Đáp án: 일하다 là một hành động, nên phải nói 은행에서 일해요.)
          en: |
            From this unit on you can make sentences with verbs: where you go, what you do and where you do it. The verb always comes last, so “I read books in the library” runs “I, in the library, books, read”: 저는 도서관에서 책을 읽어요.

            # Dialogue

            Junho meets Hoa in the street. 뭐 is the spoken form of 무엇.

            - 준호: 호아 씨, 어디에 가요? — Where are you off to, Hoa?
            - 호아: 도서관에 가요. 거기에서 한국어를 공부해요. — To the library. I study Korean there.
            - 준호: 집에서도 공부해요? — Do you study at home too?
            - 호아: 아니요, 집에서는 쉬어요. 준호 씨는 여기에서 뭐 해요? — No, at home I rest. What are you doing here, Junho?
            - 준호: 동생을 기다려요. 동생이 저기 약국에서 일해요. — I'm waiting for my sister. She works at the chemist's over there.
            - 호아: 아, 저도 그 약국을 알아요. — Oh, I know that chemist's.
            - 준호: 그래요? 아, 저기 동생이 와요. 호아 씨, 안녕히 가세요. — Do you? Ah, here she comes. Goodbye, Hoa.

            # Two particles for places

            Vietnamese ở and English “at” each cover both 에 and 에서, so the two are easy to mix up. Look at the last word of the sentence:

            - Going or coming somewhere (가다, 오다) takes 에: 도서관에 가요.
            - Being somewhere (있다, 없다) also takes 에: 도서관에 있어요.
            - Doing something there takes 에서: 도서관에서 공부해요.

            From someone you meet in the street, 어디에 가요? is often just a greeting. A short answer is enough.

            # Your turn

            Choose three places that you often go to. For each, say one sentence with 에 and one with 에서, such as: 공원에 가요. 공원에서 친구를 만나요. Then find the mistake in “은행에 일해요”. (Answer: working is an action, so it must be 은행에서 일해요.)
      - grammar/03-actions-and-places
  - title:
      vi: Con số và thời gian
      en: Numbers and time
      ko: 숫자와 시간
    steps:
      - vocabulary/07-numbers
      - vocabulary/08-days-and-time
      - title:
          vi: Mấy giờ thì gặp được?
          en: When are you free?
          ko: 몇 시에 만나요?
        body:
          vi: |
            Bạn sẽ nói được giờ giấc, các thứ trong tuần và kể lại việc đã làm. Tiếng Việt có thể bỏ chữ “đã” khi câu có “hôm qua”, nhưng tiếng Hàn vẫn phải chia động từ ở quá khứ: 어제 일했어요.

            # Hội thoại

            Sáng thứ Hai, Sujin hỏi thăm Minh. 몇 시 nghĩa là “mấy giờ”.

            - 수진: 민 씨, 주말에 뭐 했어요? — Cuối tuần Minh đã làm gì?
            - 민: 토요일에는 편의점에서 일했어요. — Thứ Bảy thì tôi làm ở cửa hàng tiện lợi.
            - 수진: 몇 시부터 몇 시까지 일했어요? — Bạn làm từ mấy giờ đến mấy giờ?
            - 민: 오전 아홉 시부터 오후 네 시까지 일했어요. — Tôi làm từ 9 giờ sáng đến 4 giờ chiều.
            - 수진: 일요일에도 일했어요? — Chủ nhật bạn cũng làm à?
            - 민: 아니요, 일요일에는 일 안 했어요. 집에서 잤어요. — Không, Chủ nhật thì tôi không làm. Tôi ở nhà ngủ.
            - 수진: 내일 저녁에는 시간이 있어요? 제 친구들이 우리 집에 와요. — Tối mai bạn có rảnh không? Mấy người bạn của tôi sẽ đến nhà chơi.
            - 민: 네, 있어요. 몇 시에 와요? — Có, tôi rảnh. Mấy giờ họ đến?
            - 수진: 여섯 시 삼십 분에 와요. — 6 giờ 30 họ đến.

            # Một chiếc đồng hồ, hai hệ số

            Tiếng Việt có “một, hai, ba” và “nhất, nhị, tam”. Tiếng Hàn cũng có số thuần Hàn và số Hán Hàn, nhưng cả hai đều được dùng hằng ngày, ngay trong cùng một câu:

            - Giờ dùng số thuần Hàn. Trước 시, các số 하나, 둘, 셋, 넷 rút lại thành 한, 두, 세, 네.
            - Phút dùng số Hán Hàn: 십 분, 삼십 분.
            - Buổi đứng trước giờ, ngược với tiếng Việt: “4 giờ chiều” là 오후 네 시.

            Tên các thứ không đánh số như ở ta. Hãy nhớ bằng âm Hán Việt: từ thứ Hai đến Chủ nhật là 월, 화, 수, 목, 금, 토, 일, tức nguyệt, hỏa, thủy, mộc, kim, thổ, nhật.

            # Đến lượt bạn

            Nói bằng tiếng Hàn: 7 giờ 10 sáng và 2 giờ 45 chiều. Sau đó kể hai việc hôm qua bạn đã làm, kèm giờ, và một việc bạn không làm. (Đáp án phần giờ: 오전 일곱 시 십 분, 오후 두 시 사십오 분.)
          en: |
            You will be able to tell the time, name the days and say what you did. Vietnamese can do without đã once a sentence has “yesterday” in it, but a Korean verb must still go into the past: 어제 일했어요.

            # Dialogue

            Sujin chats to Minh on Monday morning. 몇 시 means “what time”.

            - 수진: 민 씨, 주말에 뭐 했어요? — What did you do at the weekend, Minh?
            - 민: 토요일에는 편의점에서 일했어요. — On Saturday I worked at the convenience store.
            - 수진: 몇 시부터 몇 시까지 일했어요? — From what time to what time?
            - 민: 오전 아홉 시부터 오후 네 시까지 일했어요. — From nine in the morning to four in the afternoon.
            - 수진: 일요일에도 일했어요? — Did you work on Sunday too?
            - 민: 아니요, 일요일에는 일 안 했어요. 집에서 잤어요. — No, I didn't work on Sunday. I slept at home.
            - 수진: 내일 저녁에는 시간이 있어요? 제 친구들이 우리 집에 와요. — Are you free tomorrow evening? My friends are coming round.
            - 민: 네, 있어요. 몇 시에 와요? — Yes, I am. What time are they coming?
            - 수진: 여섯 시 삼십 분에 와요. — At half past six.

            # One clock, two sets of numbers

            Korean has native numbers and Sino-Korean numbers, and telling the time takes both:

            - Hours take native numbers. Before 시, the numbers 하나, 둘, 셋 and 넷 shorten to 한, 두, 세 and 네.
            - Minutes take Sino-Korean numbers: 십 분, 삼십 분.
            - The part of the day comes first: “four in the afternoon” is 오후 네 시.

            The days are not numbered as they are in Vietnamese. From Monday to Sunday they are 월, 화, 수, 목, 금, 토 and 일: moon, fire, water, wood, metal, earth and sun.

            # Your turn

            Say 7.10 am and 2.45 pm in Korean. Then give two things that you did yesterday, with their times, and one that you did not do. (The times are 오전 일곱 시 십 분 and 오후 두 시 사십오 분.)
      - grammar/04-time-and-the-past
  - title:
      vi: Ăn uống và mua sắm
      en: Food and shopping
      ko: 음식과 쇼핑
    steps:
      - vocabulary/09-food-and-drink
      - vocabulary/10-shopping
      - title:
          vi: Ở hàng trái cây
          en: At the fruit stall
          ko: 과일 가게에서
        body:
          vi: |
            Với chương này, bạn tự đi chợ được: hỏi giá, nói số lượng và trả tiền. Câu quan trọng nhất gồm tên món, số lượng, đơn vị đếm rồi 주세요. “Cho tôi hai chai nước” là 물 두 병 주세요.

            # Hội thoại

            Lan mua trái cây ở chợ. 주인 là chủ cửa hàng.

            - 주인: 어서 오세요. — Mời cô vào xem hàng.
            - 란: 이 사과 얼마예요? — Táo này bao nhiêu tiền ạ?
            - 주인: 한 개에 이천 원이에요. 맛있어요. — 2.000 won một quả. Ngon lắm đấy.
            - 란: 수박은 얼마예요? — Còn dưa hấu bao nhiêu ạ?
            - 주인: 이만 원이에요. 포도는 팔천 원이에요. — 20.000 won. Nho thì 8.000 won.
            - 란: 수박은 좀 비싸요. 사과 네 개하고 포도만 주세요. — Dưa hấu hơi đắt ạ. Cho cháu bốn quả táo với nho thôi.
            - 주인: 네, 모두 만 육천 원이에요. — Được, tất cả là 16.000 won.
            - 란: 여기 현금 있어요. 천 원만 깎아 주세요. — Cháu có tiền mặt đây. Bác bớt cho cháu 1.000 won thôi ạ.
            - 주인: 그래요. 만 오천 원만 주세요. 또 오세요. — Thôi được, cô đưa 15.000 won thôi. Lần sau lại ghé nhé.

            # Đếm tiền theo “vạn”

            Người Việt tách số theo hàng nghìn, người Hàn đọc theo hàng vạn (만). Vì thế “hai mươi nghìn” là 이만, tức hai vạn, không phải 이십천. Khi nhìn giá, bạn hãy đếm lùi bốn chữ số và đặt 만 vào đó.

            - 10.000 là 만, không cần thêm 일.
            - 35.000 là 삼만 오천.
            - 100.000 là 십만.

            Giá tiền đọc bằng số Hán Hàn, còn số quả, số chai đếm bằng số thuần Hàn. Ở chợ truyền thống, đôi khi bạn có thể xin bớt một chút; siêu thị và cửa hàng tiện lợi thì bán đúng giá niêm yết.

            # Đến lượt bạn

            Bạn cần ba quả táo và một chai nước ép, hết 12.500 won. Hãy nói câu mua hàng rồi đọc số tiền. (Đáp án: 사과 세 개하고 주스 한 병 주세요. 만 이천오백 원이에요.)
          en: |
            With this unit you can do your own shopping: ask a price, give a quantity and pay. The key sentence is the item, the number, the counter and then 주세요. “Two bottles of water, please” is 물 두 병 주세요.

            # Dialogue

            Lan is buying fruit at the market. 주인 is the stallholder.

            - 주인: 어서 오세요. — Welcome.
            - 란: 이 사과 얼마예요? — How much are these apples?
            - 주인: 한 개에 이천 원이에요. 맛있어요. — 2,000 won each. They're delicious.
            - 란: 수박은 얼마예요? — And the watermelon?
            - 주인: 이만 원이에요. 포도는 팔천 원이에요. — 20,000 won. The grapes are 8,000.
            - 란: 수박은 좀 비싸요. 사과 네 개하고 포도만 주세요. — The watermelon is a bit dear. Just four apples and the grapes, please.
            - 주인: 네, 모두 만 육천 원이에요. — Right, that's 16,000 won altogether.
            - 란: 여기 현금 있어요. 천 원만 깎아 주세요. — I have cash here. Could you take off just 1,000 won?
            - 주인: 그래요. 만 오천 원만 주세요. 또 오세요. — All right, just give me 15,000. Come again.

            # Counting in ten thousands

            Vietnamese and English group large numbers in thousands. Korean groups them in ten thousands (만), so 20,000 is 이만, never 이십천. When you see a price, count four digits from the right and put 만 there.

            - 10,000 is 만, with no 일 before it.
            - 35,000 is 삼만 오천.
            - 100,000 is 십만.

            Prices take Sino-Korean numbers, while apples and bottles are counted in native ones. At a traditional market you can sometimes ask for a little off. Supermarkets and convenience stores keep to the marked price.

            # Your turn

            You want three apples and a bottle of juice, which come to 12,500 won. Ask for them, then say the price. (Answer: 사과 세 개하고 주스 한 병 주세요. 만 이천오백 원이에요.)
      - grammar/05-ordering
  - title:
      vi: Miêu tả và thời tiết
      en: Descriptions and weather
      ko: 묘사와 날씨
    steps:
      - vocabulary/11-describing-things
      - vocabulary/12-weather-and-seasons
      - title:
          vi: Hà Nội và Seoul, đâu lạnh hơn?
          en: Which is colder, Hanoi or Seoul?
          ko: 하노이와 서울의 날씨
        body:
          vi: |
            Chương này giúp bạn tả thời tiết, so sánh hai nơi và nối hai ý bằng “và” (-고) hoặc “nhưng” (-지만). Bạn cũng làm quen với đuôi câu trang trọng -ㅂ니다/습니다, thường nghe trong bản tin. Khi so sánh, 보다 đứng sau cái được lấy làm mốc: 서울보다 là “hơn Seoul”.

            # Hội thoại

            Minh và Jiyeong đang nghe dự báo thời tiết trên đài.

            - 라디오: 내일 서울은 흐리고 눈이 옵니다. 아침 기온은 영하 오 도입니다. — Ngày mai Seoul nhiều mây và có tuyết. Nhiệt độ buổi sáng là âm 5 độ.
            - 민: 영하 오 도요? 서울은 하노이보다 훨씬 추워요. — Âm 5 độ cơ à? Seoul lạnh hơn Hà Nội nhiều.
            - 지영: 하노이에도 겨울이 있어요? — Hà Nội cũng có mùa đông à?
            - 민: 네, 겨울은 있지만 눈은 안 와요. — Có, mùa đông thì có nhưng không có tuyết.
            - 지영: 여름은 어때요? — Mùa hè thì thế nào?
            - 민: 서울보다 길고 더워요. 비도 많이 와요. — Dài và nóng hơn ở Seoul. Mưa cũng nhiều.
            - 지영: 민 씨는 어느 계절을 좋아해요? — Minh thích mùa nào?
            - 민: 가을을 좋아해요. 짧지만 하늘이 맑고 시원해요. — Tôi thích mùa thu. Ngắn thôi nhưng trời trong và mát.

            # Mưa và tuyết thì “đến”

            Người Việt nói “trời mưa”, nhưng bạn đừng dịch chữ “trời” thành 하늘. Từ này chỉ bầu trời mà ta nhìn thấy. Hãy học nguyên cả cụm:

            - Trời mưa, tuyết rơi: 비가 와요, 눈이 와요.
            - Trời có gió: 바람이 불어요.
            - Trời lạnh: 날씨가 추워요, hoặc chỉ cần 추워요.

            Tính từ tiếng Hàn tự làm vị ngữ như trong tiếng Việt, không cần “là”. Có điều chúng phải chia đuôi, và ở 춥다, 덥다, 쉽다, 어렵다, patchim ㅂ đổi thành 우 trước nguyên âm: 추워요, nhưng 춥고, 춥지만.

            # Đến lượt bạn

            Viết ba câu về thời tiết quê bạn: một câu có -고, một câu có -지만, một câu so với Seoul. Rồi đọc lại như phát thanh viên, đổi đuôi câu sang -ㅂ니다/습니다: 더워요 thành 덥습니다, 와요 thành 옵니다.
          en: |
            This unit lets you describe the weather, compare two places, and join ideas with “and” (-고) or “but” (-지만). You also meet the formal ending -ㅂ니다/습니다, which you hear on the news. In a comparison, 보다 follows the thing you measure against: 서울보다 is “than Seoul”.

            # Dialogue

            Minh and Jiyeong are listening to the forecast on the radio.

            - 라디오: 내일 서울은 흐리고 눈이 옵니다. 아침 기온은 영하 오 도입니다. — Tomorrow Seoul will be cloudy with snow. The morning temperature will be minus five.
            - 민: 영하 오 도요? 서울은 하노이보다 훨씬 추워요. — Minus five? Seoul is so much colder than Hanoi.
            - 지영: 하노이에도 겨울이 있어요? — Does Hanoi have a winter too?
            - 민: 네, 겨울은 있지만 눈은 안 와요. — Yes, it has a winter, but it doesn't snow.
            - 지영: 여름은 어때요? — What is the summer like?
            - 민: 서울보다 길고 더워요. 비도 많이 와요. — Longer and hotter than in Seoul. It rains a lot too.
            - 지영: 민 씨는 어느 계절을 좋아해요? — Which season do you like, Minh?
            - 민: 가을을 좋아해요. 짧지만 하늘이 맑고 시원해요. — Autumn. It's short, but it's cool and the sky is clear.

            # Rain and snow “come”

            Weather sentences have nothing like English “it” or Vietnamese trời. 하늘 is only the sky that you can see. Learn each phrase whole:

            - It is raining, it is snowing: 비가 와요, 눈이 와요.
            - It is windy: 바람이 불어요.
            - It is cold: 날씨가 추워요, or just 추워요.

            A Korean adjective needs no word for “is”, but it does take endings. In 춥다, 덥다, 쉽다 and 어렵다, the final ㅂ turns into 우 before a vowel: 추워요, but 춥고 and 춥지만.

            # Your turn

            Write three sentences about the weather where you come from: one with -고, one with -지만, and one that compares it with Seoul. Then read them like a forecaster, changing the endings to -ㅂ니다/습니다: 더워요 becomes 덥습니다, and 와요 becomes 옵니다.
      - grammar/06-joining-and-comparing
  - title:
      vi: Sinh hoạt và nhà cửa
      en: Daily life at home
      ko: 하루 일과와 집
    steps:
      - vocabulary/13-daily-routine
      - vocabulary/14-home
      - title:
          vi: Căn phòng mới
          en: A new room
          ko: 새로 이사한 방
        body:
          vi: |
            Bạn sẽ kể được nếp sinh hoạt và nơi ở của mình, nói việc đang làm (-고 있어요) và việc sẽ làm (-(으)ㄹ 거예요). Khi vừa nhận ra điều gì, hãy dùng -네요, gần giống “nhỉ” hay “quá” ở cuối câu tiếng Việt.

            # Hội thoại

            Hoa vừa chuyển nhà. Sujin ghé thăm.

            - 수진: 와, 방이 넓네요! 창문도 크고요. — Ôi, phòng rộng quá! Cửa sổ cũng to nữa.
            - 호아: 어서 들어오세요. 지금 부엌을 청소하고 있어요. — Bạn vào đi. Tôi đang dọn bếp.
            - 수진: 월세가 비싸요? — Tiền thuê hằng tháng có đắt không?
            - 호아: 아니요, 비싸지 않아요. 학교도 멀지 않고요. — Không, không đắt. Trường cũng không xa.
            - 수진: 아침에 보통 몇 시에 나가요? — Buổi sáng bạn thường ra khỏi nhà lúc mấy giờ?
            - 호아: 여덟 시에 나가요. 이제 수업에 늦지 않을 거예요. — Tôi đi lúc 8 giờ. Từ giờ tôi sẽ không muộn học nữa.
            - 수진: 세탁기는 있지만 냉장고가 없네요. — Có máy giặt mà lại không có tủ lạnh nhỉ.
            - 호아: 네, 주말에 살 거예요. 침대는 사지 않을 거예요. — Vâng, cuối tuần tôi sẽ mua. Giường thì tôi sẽ không mua.

            # Sống trong một căn nhà Hàn Quốc

            Nhà ở Hàn Quốc thường được sưởi từ dưới sàn, nên nhiều người trải đệm ngủ ngay trên sàn như Hoa định làm. Cũng vì thế, giày dép luôn để lại ở cửa.

            Hai điều người mới sang nên hỏi chủ nhà ngay hôm đầu là chỗ đổ rác và cách phân loại rác. Rác thường, rác thực phẩm và đồ tái chế được bỏ riêng; loại túi và ngày thu gom tùy từng khu. Bạn có thể hỏi: 쓰레기는 어디에 버려요? (Rác thì đổ ở đâu ạ?)

            Khi tìm phòng, hãy nhớ 일 층 là tầng sát mặt đất. Nếu bạn quen đếm “trệt, lầu một” thì 이 층 chính là lầu một.

            # Đến lượt bạn

            Nhìn quanh phòng và nói một câu nhận xét với -네요. Nói tiếp việc bạn đang làm, hai việc nhà ngày mai bạn sẽ làm và một việc bạn không mấy khi làm, chẳng hạn: 저는 자주 산책하지 않아요.
          en: |
            You will be able to describe your routine and your home, and say what you are doing (-고 있어요) and what you are going to do (-(으)ㄹ 거예요). For something that you have just noticed, use -네요.

            # Dialogue

            Hoa has just moved. Sujin drops in.

            - 수진: 와, 방이 넓네요! 창문도 크고요. — Wow, what a spacious room! The window is big too.
            - 호아: 어서 들어오세요. 지금 부엌을 청소하고 있어요. — Come on in. I'm just cleaning the kitchen.
            - 수진: 월세가 비싸요? — Is the rent high?
            - 호아: 아니요, 비싸지 않아요. 학교도 멀지 않고요. — No, it isn't. And school isn't far.
            - 수진: 아침에 보통 몇 시에 나가요? — What time do you usually leave in the morning?
            - 호아: 여덟 시에 나가요. 이제 수업에 늦지 않을 거예요. — At eight. I won't be late for class any more.
            - 수진: 세탁기는 있지만 냉장고가 없네요. — I see you have a washing machine but no fridge.
            - 호아: 네, 주말에 살 거예요. 침대는 사지 않을 거예요. — Yes, I'm going to buy one at the weekend. I'm not going to buy a bed.

            # Living in a Korean home

            Korean homes are usually heated through the floor, so many people sleep on a mattress laid on it, as Hoa plans to. Shoes always stay at the door.

            On your first day, ask the landlord where the rubbish goes and how to sort it. General waste, food waste and recycling are kept apart, and the bags and collection days depend on the area. You can ask: 쓰레기는 어디에 버려요? (Where do I put the rubbish?)

            When you look for a room, remember that 일 층 is the ground floor. So 이 층 is what Britain and southern Vietnam call the first floor.

            # Your turn

            Look around your room and make one remark with -네요. Then say what you are doing, two chores that you will do tomorrow, and something that you seldom do, such as: 저는 자주 산책하지 않아요.
      - grammar/07-now-and-later
  - title:
      vi: Sở thích và trường lớp
      en: Hobbies and school
      ko: 취미와 학교생활
    steps:
      - vocabulary/15-hobbies
      - vocabulary/16-school
      - title:
          vi: Thi xong mình đi đâu?
          en: Plans for after the exam
          ko: 시험 끝나고 뭐 할까요?
        body:
          vi: |
            Ở chương cuối, bạn tập nói điều mình muốn (-고 싶어요), rủ người khác (-(으)ㄹ까요?) và từ chối mà không làm ai phật lòng. Sau phần ngữ pháp là một đề thi ngắn để bạn xem mình đã vững đến đâu.

            # Hội thoại

            Nam và Junho học cùng trường, vừa tan lớp.

            - 준호: 남 씨, 오늘 저녁에 같이 영화를 볼까요? — Nam ơi, tối nay mình cùng đi xem phim nhé?
            - 남: 저도 보고 싶지만 오늘은 못 가요. 내일 시험이 있어요. — Tôi cũng muốn xem nhưng hôm nay không đi được. Mai tôi có bài thi.
            - 준호: 공부 많이 했어요? — Bạn ôn được nhiều chưa?
            - 남: 문법은 연습했지만 단어를 다 못 외웠어요. — Ngữ pháp thì tôi luyện rồi, nhưng từ vựng chưa thuộc hết.
            - 준호: 그럼 토요일에 만날까요? 뭐 하고 싶어요? — Vậy thứ Bảy mình gặp nhé? Bạn muốn làm gì?
            - 남: 기타 공연을 보고 싶어요. 방학에 기타를 배울 거예요. — Tôi muốn xem biểu diễn ghi-ta. Kỳ nghỉ này tôi sẽ học ghi-ta.
            - 준호: 제 취미가 기타예요! 공연도 보고 기타도 같이 칩시다. — Sở thích của tôi là ghi-ta đấy! Mình đi xem biểu diễn rồi cùng chơi đàn luôn nhé.
            - 남: 좋아요. 토요일 두 시에 만나요. — Hay quá. Hẹn 2 giờ thứ Bảy nhé.

            # Rủ và từ chối cho khéo

            안 가요 là “không đi”, còn 못 가요 là “không đi được”. Đáp lời mời bằng 안 가요 nghe như bạn chẳng muốn đi. Hãy làm như Nam: nói mình cũng muốn, dùng 못, rồi nêu lý do. Lưu ý chữ “được” của tiếng Việt đứng sau động từ, còn 못 đứng trước.

            -(으)ㅂ시다 trông trang trọng nhưng chỉ hợp với người ngang hàng hoặc ít tuổi hơn. Với thầy cô hay cấp trên, bạn hãy hỏi ý: 같이 가실까요?

            # Đến lượt bạn

            Một người bạn nhắn: 일요일에 같이 낚시하러 갈까요? (Chủ nhật mình cùng đi câu cá nhé?) Hãy viết hai tin trả lời. Tin thứ nhất nhận lời và đề nghị giờ gặp. Tin thứ hai từ chối, nêu lý do và rủ làm một việc khác mà bạn thích.
          en: |
            In this last unit you say what you want (-고 싶어요), make a suggestion (-(으)ㄹ까요?) and turn one down without giving offence. After the grammar, a short exam shows how much has stuck.

            # Dialogue

            Nam and Junho study at the same university. Classes have just finished.

            - 준호: 남 씨, 오늘 저녁에 같이 영화를 볼까요? — Nam, shall we see a film this evening?
            - 남: 저도 보고 싶지만 오늘은 못 가요. 내일 시험이 있어요. — I'd like to, but I can't go today. I have an exam tomorrow.
            - 준호: 공부 많이 했어요? — Have you done much revision?
            - 남: 문법은 연습했지만 단어를 다 못 외웠어요. — I've practised the grammar, but I haven't managed to learn all the words.
            - 준호: 그럼 토요일에 만날까요? 뭐 하고 싶어요? — Shall we meet on Saturday, then? What do you want to do?
            - 남: 기타 공연을 보고 싶어요. 방학에 기타를 배울 거예요. — I want to see a guitar concert. I'm going to learn the guitar in the holidays.
            - 준호: 제 취미가 기타예요! 공연도 보고 기타도 같이 칩시다. — The guitar is my hobby! Let's see the concert and play together too.
            - 남: 좋아요. 토요일 두 시에 만나요. — Great. See you at two on Saturday.

            # Inviting and declining with tact

            안 가요 is “I'm not going” and 못 가요 is “I can't go”. As the answer to an invitation, 안 가요 sounds as if you do not want to. Do as Nam does: say that you would like to, use 못, and give a reason. Note that 못 goes before the verb, whereas Vietnamese được goes after it.

            -(으)ㅂ시다 looks formal, but it suits only equals and juniors. With a teacher or a manager, ask instead: 같이 가실까요?

            # Your turn

            A friend texts: 일요일에 같이 낚시하러 갈까요? (Shall we go fishing on Sunday?) Write two replies. In the first, accept and suggest a time. In the second, decline, give a reason and suggest something else that you enjoy.
      - grammar/08-wishes-and-suggestions
      - exams/1-sample
