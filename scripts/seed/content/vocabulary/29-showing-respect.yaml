name:
  vi: Nói năng lễ phép
  en: Showing respect
  ko: 높임 표현
description:
  vi: Tiếng Việt có “dạ, thưa, biếu, mời”; tiếng Hàn cũng có những từ dành riêng cho người trên.
  en: Learn the words that Korean keeps for elders, and how to address the people around you.
  ko: 어른께 쓰는 말과 주변 사람을 부르는 말을 배워 봅시다.
words:
  - word: 성함
    vi: quý danh, tên (kính ngữ)
    en: name (honorific)
    partOfSpeech: noun
    pronunciation: 성함
    hanja: 姓銜
    hanViet: tính hàm
    example:
      ko: 예약하신 분 성함이 어떻게 되세요?
      vi: Xin cho biết quý danh của người đặt chỗ ạ.
      en: May I have the name of the person who booked?
  - word: 연세
    vi: tuổi (kính ngữ)
    en: age (honorific)
    partOfSpeech: noun
    pronunciation: 연세
    hanja: 年歲
    hanViet: niên tuế
    example:
      ko: 할아버지께서는 연세가 많으시지만 아주 건강하세요.
      vi: Ông tôi tuổi đã cao nhưng vẫn rất khỏe.
      en: My grandfather is very healthy despite his age.
  - word: 댁
    vi: nhà (kính ngữ)
    en: home (honorific)
    partOfSpeech: noun
    pronunciation: 댁
    hanja: 宅
    hanViet: trạch
    example:
      ko: 교수님께서는 지금 댁에 계세요.
      vi: Giáo sư hiện đang ở nhà ạ.
      en: The professor is at home at the moment.
  - word: 생신
    vi: sinh nhật (kính ngữ)
    en: birthday (honorific)
    partOfSpeech: noun
    pronunciation: 생신
    hanja: 生辰
    hanViet: sinh thần
    example:
      ko: 어머니 생신에 미역국을 끓여 드렸어요.
      vi: Vào sinh nhật mẹ, tôi đã nấu canh rong biển mời mẹ.
      en: I made my mother seaweed soup on her birthday.
  - word: 말씀
    vi: lời nói (kính ngữ)
    en: words, what someone says (honorific)
    partOfSpeech: noun
    pronunciation: 말씀
    example:
      ko: 죄송하지만 선생님 말씀을 잘 못 들었어요.
      vi: Em xin lỗi, em chưa nghe rõ lời thầy nói ạ.
      en: I’m sorry, sir, I didn’t quite catch what you said.
  - word: 계시다
    vi: ở, có mặt (kính ngữ)
    en: to be somewhere (honorific)
    partOfSpeech: verb
    pronunciation: 계시다
    example:
      ko: 저는 서울에 있고 부모님은 하노이에 계세요.
      vi: Tôi ở Seoul, còn bố mẹ tôi ở Hà Nội.
      en: I’m in Seoul and my parents are in Hanoi.
  - word: 드시다
    vi: dùng, ăn, uống (kính ngữ)
    en: to eat, to drink (honorific)
    partOfSpeech: verb
    pronunciation: 드시다
    example:
      ko: 국이 뜨거우니까 천천히 드세요.
      vi: Canh còn nóng, bác dùng từ từ thôi ạ.
      en: The soup is hot, so please eat it slowly.
  - word: 주무시다
    vi: ngủ (kính ngữ)
    en: to sleep (honorific)
    partOfSpeech: verb
    pronunciation: 주무시다
    example:
      ko: 할머니께서 주무시니까 텔레비전을 끌까요?
      vi: Bà đang ngủ, mình tắt ti vi đi nhé?
      en: Grandma is sleeping, so shall we turn off the television?
  - word: 드리다
    vi: biếu, đưa (cho người trên)
    en: to give (humble)
    partOfSpeech: verb
    pronunciation: 드리다
    example:
      ko: 선생님께 베트남 커피를 드렸어요.
      vi: Tôi đã biếu cô giáo cà phê Việt Nam.
      en: I gave my teacher some Vietnamese coffee.
  - word: 돌아가시다
    vi: mất, qua đời
    en: to pass away
    partOfSpeech: verb
    pronunciation: 도라가시다
    example:
      ko: 할아버지께서는 제가 열 살 때 돌아가셨어요.
      vi: Ông mất năm tôi lên mười.
      en: My grandfather passed away when I was ten.
  - word: 모시다
    vi: đưa đón, phụng dưỡng (người trên)
    en: to accompany, to look after (an elder)
    partOfSpeech: verb
    pronunciation: 모시다
    example:
      ko: 내년에는 부모님을 모시고 제주도에 가고 싶어요.
      vi: Sang năm tôi muốn đưa bố mẹ đi đảo Jeju.
      en: Next year I’d like to take my parents to Jeju Island.
  - word: 뵙다
    vi: gặp (người trên)
    en: to see, to meet (humble)
    partOfSpeech: verb
    pronunciation: 뵙따
    example:
      ko: 그럼 월요일에 사무실에서 뵙겠습니다.
      vi: Vậy thứ Hai tôi xin gặp ông ở văn phòng ạ.
      en: I shall see you at the office on Monday, then.
  - word: 여쭙다
    vi: hỏi, thưa hỏi (người trên)
    en: to ask (humble)
    partOfSpeech: verb
    pronunciation: 여쭙따
    example:
      ko: 선생님, 시험에 대해 하나만 여쭙겠습니다.
      vi: Thưa thầy, em xin hỏi một điều về kỳ thi ạ.
      en: Sir, I’d like to ask just one thing about the exam.
  - word: 편찮다
    vi: ốm, không được khỏe (kính ngữ)
    en: to be unwell (honorific)
    partOfSpeech: adjective
    pronunciation: 편찬타
    hanja: 便찮다
    hanViet: tiện
    example:
      ko: 아버지께서 편찮으셔서 고향에 다녀왔어요.
      vi: Bố tôi không được khỏe nên tôi vừa về quê một chuyến.
      en: My father was unwell, so I made a trip home.
  - word: 어른
    vi: người lớn, bậc trên
    en: adult, elder
    partOfSpeech: noun
    pronunciation: 어른
    example:
      ko: 어른께 물건을 드릴 때는 두 손으로 드려요.
      vi: Khi đưa đồ cho người lớn, ta đưa bằng hai tay.
      en: When you hand something to an elder, you use both hands.
  - word: 아저씨
    vi: chú, bác (gọi đàn ông trung niên)
    en: mister (a middle-aged man)
    partOfSpeech: noun
    pronunciation: 아저씨
    example:
      ko: 경비 아저씨가 제 택배를 받아 주셨어요.
      vi: Chú bảo vệ đã nhận hàng giúp tôi.
      en: The man at the security desk took in my parcel for me.
  - word: 아주머니
    vi: cô, bác (gọi phụ nữ trung niên)
    en: madam (a middle-aged woman)
    partOfSpeech: noun
    pronunciation: 아주머니
    example:
      ko: 식당 아주머니가 반찬을 더 주셨어요.
      vi: Cô ở quán ăn cho tôi thêm món ăn kèm.
      en: The lady at the restaurant gave me more side dishes.
  - word: 이웃
    vi: hàng xóm
    en: neighbour
    partOfSpeech: noun
    pronunciation: 이욷
    example:
      ko: 엘리베이터에서 이웃을 만나면 제가 먼저 인사해요.
      vi: Gặp hàng xóm trong thang máy là tôi chào trước.
      en: When I meet a neighbour in the lift, I say hello first.
  - word: 선배
    vi: tiền bối, anh chị khóa trên
    en: senior (at school or work)
    partOfSpeech: noun
    pronunciation: 선배
    hanja: 先輩
    hanViet: tiên bối
    example:
      ko: 모르는 게 있으면 학교 선배한테 물어봐요.
      vi: Có gì không biết là tôi hỏi anh chị khóa trên.
      en: If there’s something I don’t know, I ask a student in a year above me.
  - word: 후배
    vi: hậu bối, em khóa dưới
    en: junior (at school or work)
    partOfSpeech: noun
    pronunciation: 후배
    hanja: 後輩
    hanViet: hậu bối
    example:
      ko: 새로 들어온 후배에게 점심을 사 줬어요.
      vi: Tôi mời cậu em khóa dưới mới vào đi ăn trưa.
      en: I bought lunch for a junior who had just joined.
  - word: 나이
    vi: tuổi (từ thông thường)
    en: age (everyday word)
    partOfSpeech: noun
    pronunciation: 나이
    example:
      ko: 준호 씨하고 저는 나이가 같아서 금방 친구가 됐어요.
      vi: Tôi và Junho bằng tuổi nên chẳng mấy chốc đã thành bạn.
      en: Junho and I are the same age, so we soon became friends.
  - word: 높임말
    vi: kính ngữ
    en: honorific speech
    partOfSpeech: noun
    pronunciation: 노핌말
    example:
      ko: 처음 만나는 사람에게는 높임말을 써야 돼요.
      vi: Với người gặp lần đầu thì phải dùng kính ngữ.
      en: You should use honorific speech with someone you are meeting for the first time.
  - word: 반말
    vi: lối nói thân mật, nói trống không
    en: casual speech
    partOfSpeech: noun
    pronunciation: 반말
    hanja: 半말
    hanViet: bán
    example:
      ko: 친한 친구하고는 반말로 이야기해요.
      vi: Với bạn thân thì tôi nói chuyện theo lối thân mật.
      en: I use casual speech with close friends.
  - word: 실례
    vi: sự thất lễ
    en: discourtesy
    partOfSpeech: noun
    pronunciation: 실례
    hanja: 失禮
    hanViet: thất lễ
    example:
      ko: 밤늦게 어른께 전화하는 것은 실례예요.
      vi: Gọi điện cho người lớn lúc đêm khuya là thất lễ.
      en: It is bad manners to ring an elder late at night.
