name:
  vi: Lễ tết và những dịp vui
  en: Holidays and occasions
  ko: 명절과 특별한 날
description:
  vi: Từ sinh nhật, đám cưới đến Tết và Trung thu, dịp nào bạn cũng biết mời và biết chúc.
  en: From birthdays and weddings to New Year and Chuseok, know how to invite and congratulate.
  ko: 생일과 결혼식부터 설날과 추석까지, 초대하고 축하하는 말을 배워 봅시다.
words:
  - word: 생일
    vi: sinh nhật
    en: birthday
    partOfSpeech: noun
    pronunciation: 생일
    hanja: 生日
    hanViet: sinh nhật
    example:
      ko: 토요일이 제 생일인데 같이 저녁 먹을래요?
      vi: Thứ Bảy là sinh nhật tôi, bạn đi ăn tối cùng tôi nhé?
      en: It’s my birthday on Saturday. Would you like to have dinner with me?
  - word: 선물
    vi: quà tặng
    en: present, gift
    partOfSpeech: noun
    pronunciation: 선물
    hanja: 膳物
    hanViet: thiện vật
    example:
      ko: 할머니께 무슨 선물을 드리면 좋을까요?
      vi: Nên biếu bà quà gì thì được nhỉ?
      en: What would be a good present to give Grandma?
  - word: 케이크
    vi: bánh kem, bánh ga-tô
    en: cake
    partOfSpeech: noun
    pronunciation: 케이크
    example:
      ko: 케이크를 자르기 전에 사진부터 찍어요.
      vi: Chụp ảnh đã rồi hãy cắt bánh kem nhé.
      en: Let’s take a photo before we cut the cake.
  - word: 파티
    vi: bữa tiệc
    en: party
    partOfSpeech: noun
    pronunciation: 파티
    example:
      ko: 란 씨 모르게 파티를 준비하고 있어요.
      vi: Chúng tôi đang chuẩn bị một bữa tiệc mà không cho Lan biết.
      en: We’re planning a party without Lan knowing.
  - word: 축하하다
    vi: chúc mừng
    en: to congratulate
    partOfSpeech: verb
    pronunciation: 추카하다
    hanja: 祝賀하다
    hanViet: chúc hạ
    example:
      ko: 아빠가 됐네요! 정말 축하해요.
      vi: Anh lên chức bố rồi! Chúc mừng anh nhé.
      en: You’re a dad now! Congratulations.
  - word: 초대하다
    vi: mời (đến dự)
    en: to invite
    partOfSpeech: verb
    pronunciation: 초대하다
    hanja: 招待하다
    hanViet: chiêu đãi
    falseFriend:
      vi: “Chiêu đãi” là thết đãi ăn uống, tiếng Hàn nói 대접하다. 초대하다 là mời ai đó đến.
      en: Chiêu đãi means to treat guests to a meal, which is 대접하다. 초대하다 is to ask someone to come.
    example:
      ko: 한국 친구들을 집에 초대해서 월남쌈을 만들었어요.
      vi: Tôi mời các bạn Hàn Quốc đến nhà rồi làm gỏi cuốn.
      en: I invited my Korean friends round and made summer rolls.
  - word: 결혼
    vi: việc kết hôn
    en: marriage
    partOfSpeech: noun
    pronunciation: 결혼
    hanja: 結婚
    hanViet: kết hôn
    example:
      ko: 우리 부모님은 스물다섯 살에 결혼을 하셨어요.
      vi: Bố mẹ tôi kết hôn năm hai mươi lăm tuổi.
      en: My parents got married at twenty-five.
  - word: 결혼식
    vi: lễ cưới
    en: wedding
    partOfSpeech: noun
    pronunciation: 결혼식
    hanja: 結婚式
    hanViet: kết hôn thức
    example:
      ko: 한국에서는 결혼식에 갈 때 흰 봉투에 돈을 넣어 가요.
      vi: Ở Hàn Quốc, đi dự lễ cưới người ta bỏ tiền mừng vào phong bì trắng.
      en: In Korea, people take money in a white envelope to a wedding.
  - word: 명절
    vi: ngày lễ tết cổ truyền
    en: traditional holiday
    partOfSpeech: noun
    pronunciation: 명절
    hanja: 名節
    hanViet: danh tiết
    falseFriend:
      vi: “Danh tiết” là danh dự và tiết hạnh; 명절 là ngày lễ cổ truyền như Tết hay Trung thu.
      en: Danh tiết means honour and virtue; 명절 is a traditional holiday such as New Year or Chuseok.
    example:
      ko: 명절에는 고향에 가는 사람이 많아서 길이 막혀요.
      vi: Dịp lễ tết nhiều người về quê nên tắc đường.
      en: On traditional holidays the roads are jammed with people going home.
  - word: 설날
    vi: Tết Nguyên đán
    en: Lunar New Year’s Day
    partOfSpeech: noun
    pronunciation: 설랄
    example:
      ko: 베트남 북부에서는 설날에 바인쯩을 먹어요.
      vi: Ở miền Bắc Việt Nam, ngày Tết mọi người ăn bánh chưng.
      en: In northern Vietnam, people eat bánh chưng at Lunar New Year.
  - word: 추석
    vi: Tết Trung thu của Hàn Quốc
    en: Chuseok (the harvest holiday)
    partOfSpeech: noun
    pronunciation: 추석
    hanja: 秋夕
    hanViet: thu tịch
    example:
      ko: 추석 밤에 보름달을 보고 소원을 빌었어요.
      vi: Đêm Trung thu, tôi ngắm trăng rằm và ước một điều.
      en: On the night of Chuseok I looked at the full moon and made a wish.
  - word: 새해
    vi: năm mới
    en: the new year
    partOfSpeech: noun
    pronunciation: 새해
    example:
      ko: 할머니, 새해 복 많이 받으시고 건강하세요.
      vi: Cháu chúc bà năm mới nhiều phúc lộc và mạnh khỏe ạ.
      en: Happy New Year, Grandma, and keep well.
  - word: 세배
    vi: lễ lạy chúc Tết
    en: New Year’s bow
    partOfSpeech: noun
    pronunciation: 세배
    hanja: 歲拜
    hanViet: tuế bái
    example:
      ko: 아이들이 한복을 입고 할아버지께 세배를 드렸어요.
      vi: Bọn trẻ mặc hanbok và lạy chúc Tết ông.
      en: The children put on hanbok and made their New Year’s bow to their grandfather.
  - word: 떡국
    vi: canh bánh gạo
    en: rice-cake soup
    partOfSpeech: noun
    pronunciation: 떡꾹
    example:
      ko: 설날 아침에 떡국을 두 그릇이나 먹었어요.
      vi: Sáng mùng Một tôi ăn những hai bát canh bánh gạo.
      en: I ate two whole bowls of rice-cake soup on New Year’s morning.
  - word: 송편
    vi: bánh gạo hình bán nguyệt
    en: half-moon rice cake
    partOfSpeech: noun
    pronunciation: 송편
    hanja: 松편
    hanViet: tùng
    example:
      ko: 추석에 만든 송편인데 하나 드셔 보세요.
      vi: Đây là bánh songpyeon cháu làm dịp Trung thu, bác dùng thử một cái đi ạ.
      en: These are half-moon rice cakes I made for Chuseok. Do try one.
  - word: 연휴
    vi: đợt nghỉ lễ nhiều ngày
    en: run of days off, long weekend
    partOfSpeech: noun
    pronunciation: 연휴
    hanja: 連休
    hanViet: liên hưu
    example:
      ko: 연휴에는 문을 닫는 병원이 많으니까 오늘 가세요.
      vi: Đợt nghỉ lễ nhiều phòng khám đóng cửa nên bạn đi khám hôm nay đi.
      en: Lots of clinics close over the long weekend, so go today.
  - word: 축제
    vi: lễ hội
    en: festival
    partOfSpeech: noun
    pronunciation: 축쩨
    hanja: 祝祭
    hanViet: chúc tế
    example:
      ko: 학교 축제에서 친구들하고 반미를 팔았어요.
      vi: Tôi cùng các bạn bán bánh mì ở lễ hội của trường.
      en: My friends and I sold bánh mì at the school festival.
  - word: 모임
    vi: buổi họp mặt
    en: get-together
    partOfSpeech: noun
    pronunciation: 모임
    example:
      ko: 한 달에 한 번 고향 친구들 모임이 있어요.
      vi: Mỗi tháng nhóm bạn đồng hương của tôi họp mặt một lần.
      en: Once a month there’s a get-together of friends from my home town.
  - word: 집들이
    vi: tiệc tân gia
    en: housewarming
    partOfSpeech: noun
    pronunciation: 집뜨리
    example:
      ko: 수진 씨 집들이에 휴지하고 세제를 사 갔어요.
      vi: Tôi mua giấy vệ sinh và bột giặt mang đến tiệc tân gia của Sujin.
      en: I took toilet rolls and detergent to Sujin’s housewarming.
  - word: 방문하다
    vi: đến thăm
    en: to visit
    partOfSpeech: verb
    pronunciation: 방문하다
    hanja: 訪問하다
    hanViet: phỏng vấn
    falseFriend:
      vi: “Phỏng vấn” trong tiếng Hàn là 인터뷰 hoặc 면접; 방문하다 nghĩa là đến thăm.
      en: Phỏng vấn means an interview, which is 인터뷰 or 면접; 방문하다 means to visit.
    example:
      ko: 선생님 댁을 방문하기 전에 먼저 전화를 드렸어요.
      vi: Tôi đã gọi điện trước khi đến thăm nhà thầy.
      en: I rang ahead before visiting my teacher’s home.
  - word: 전통
    vi: truyền thống
    en: tradition
    partOfSpeech: noun
    pronunciation: 전통
    hanja: 傳統
    hanViet: truyền thống
    example:
      ko: 윷놀이는 설날에 많이 하는 전통 놀이예요.
      vi: Yutnori là trò chơi truyền thống hay được chơi vào dịp Tết.
      en: Yutnori is a traditional game often played at New Year.
  - word: 문화
    vi: văn hóa
    en: culture
    partOfSpeech: noun
    pronunciation: 문화
    hanja: 文化
    hanViet: văn hóa
    example:
      ko: 한국과 베트남은 명절 문화가 비슷한 것 같아요.
      vi: Tôi thấy văn hóa lễ tết của Hàn Quốc và Việt Nam khá giống nhau.
      en: I think Korea and Vietnam have a similar holiday culture.
  - word: 졸업
    vi: tốt nghiệp
    en: graduation
    partOfSpeech: noun
    pronunciation: 조럽
    hanja: 卒業
    hanViet: tốt nghiệp
    example:
      ko: 졸업 선물로 아버지께서 시계를 사 주셨어요.
      vi: Bố mua cho tôi chiếc đồng hồ làm quà tốt nghiệp.
      en: My father bought me a watch as a graduation present.
  - word: 입학
    vi: nhập học
    en: starting at a school, admission
    partOfSpeech: noun
    pronunciation: 이팍
    hanja: 入學
    hanViet: nhập học
    example:
      ko: 딸이 내년 봄에 초등학교에 입학을 해요.
      vi: Mùa xuân sang năm con gái tôi vào tiểu học.
      en: My daughter starts primary school next spring.
