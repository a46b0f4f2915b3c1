name:
  vi: Trang phục và màu sắc
  en: Clothes and colours
  ko: 옷과 색깔
description:
  vi: Chọn đúng màu, thử đúng cỡ và biết áo, giày, nhẫn đi với động từ nào.
  en: Pick the colour, find the size and learn which verb goes with a shirt, a shoe or a ring.
  ko: 마음에 드는 옷을 고르고 입다, 신다, 끼다를 구별해서 써 봅시다.
words:
  - word: 옷
    vi: quần áo
    en: clothes
    partOfSpeech: noun
    pronunciation: 옫
    example:
      ko: 한국은 겨울이 춥기 때문에 두꺼운 옷이 필요해요.
      vi: Mùa đông ở Hàn Quốc lạnh nên cần có quần áo dày.
      en: You need thick clothes in Korea because the winters are cold.
  - word: 바지
    vi: quần
    en: trousers
    partOfSpeech: noun
    pronunciation: 바지
    example:
      ko: 이 바지는 허리는 괜찮은데 좀 길어요.
      vi: Chiếc quần này vừa eo nhưng hơi dài.
      en: These trousers are fine at the waist but a bit long.
  - word: 치마
    vi: váy, chân váy
    en: skirt
    partOfSpeech: noun
    pronunciation: 치마
    example:
      ko: 자전거를 탈 때는 긴 치마가 불편해요.
      vi: Mặc váy dài đi xe đạp thì bất tiện.
      en: A long skirt is awkward when you ride a bike.
  - word: 티셔츠
    vi: áo phông, áo thun
    en: T-shirt
    partOfSpeech: noun
    pronunciation: 티셔츠
    example:
      ko: 이 티셔츠 더 큰 사이즈도 있어요?
      vi: Áo phông này có cỡ lớn hơn không ạ?
      en: Do you have this T-shirt in a bigger size?
  - word: 양복
    vi: com-lê, bộ vest
    en: suit
    partOfSpeech: noun
    pronunciation: 양복
    hanja: 洋服
    hanViet: dương phục
    example:
      ko: 형 결혼식 때 처음으로 양복을 입었어요.
      vi: Lần đầu tôi mặc com-lê là vào đám cưới anh trai.
      en: I wore a suit for the first time at my brother’s wedding.
  - word: 한복
    vi: hanbok (trang phục truyền thống Hàn Quốc)
    en: hanbok (traditional Korean dress)
    partOfSpeech: noun
    pronunciation: 한복
    hanja: 韓服
    hanViet: hàn phục
    example:
      ko: 경복궁 근처에 한복을 빌려주는 가게가 많아요.
      vi: Gần cung Gyeongbok có nhiều cửa hàng cho thuê hanbok.
      en: Lots of shops near Gyeongbok Palace hire out hanbok.
  - word: 모자
    vi: mũ, nón
    en: hat, cap
    partOfSpeech: noun
    pronunciation: 모자
    hanja: 帽子
    hanViet: mạo tử
    example:
      ko: 저기 모자를 쓰고 있는 사람이 남 씨예요.
      vi: Người đang đội mũ đằng kia là Nam.
      en: The person over there wearing a cap is Nam.
  - word: 신발
    vi: giày dép
    en: shoes, footwear
    partOfSpeech: noun
    pronunciation: 신발
    example:
      ko: 문 앞에 신발이 많네요. 손님이 온 것 같아요.
      vi: Trước cửa nhiều giày dép quá. Hình như nhà có khách.
      en: What a lot of shoes by the door. It looks as if we have visitors.
  - word: 구두
    vi: giày da, giày tây
    en: smart leather shoes
    partOfSpeech: noun
    pronunciation: 구두
    example:
      ko: 새 구두를 신고 오래 걸어서 발이 아파요.
      vi: Tôi đi giày da mới mà lại đi bộ lâu nên đau chân.
      en: My feet hurt from walking so long in my new leather shoes.
  - word: 운동화
    vi: giày thể thao
    en: trainers
    partOfSpeech: noun
    pronunciation: 운동화
    hanja: 運動靴
    hanViet: vận động ngoa
    example:
      ko: 가벼운 운동화를 찾는데 어느 게 좋아요?
      vi: Tôi đang tìm giày thể thao loại nhẹ, đôi nào thì tốt ạ?
      en: I’m looking for light trainers. Which ones are good?
  - word: 양말
    vi: tất, vớ
    en: socks
    partOfSpeech: noun
    pronunciation: 양말
    hanja: 洋襪
    hanViet: dương miệt
    example:
      ko: 시장에서 양말 다섯 켤레를 샀어요.
      vi: Tôi mua năm đôi tất ở chợ.
      en: I bought five pairs of socks at the market.
  - word: 입다
    vi: mặc
    en: to wear (clothes)
    partOfSpeech: verb
    pronunciation: 입따
    example:
      ko: 베트남에는 아오자이를 입는 학생들이 있어요.
      vi: Ở Việt Nam có những học sinh mặc áo dài.
      en: In Vietnam some students wear the áo dài.
  - word: 벗다
    vi: cởi
    en: to take off
    partOfSpeech: verb
    pronunciation: 벋따
    example:
      ko: 이 식당은 신발을 벗고 들어가야 돼요.
      vi: Vào quán ăn này phải cởi giày.
      en: You have to take off your shoes to go into this restaurant.
  - word: 신다
    vi: đi, mang (giày, tất)
    en: to wear (shoes or socks)
    partOfSpeech: verb
    pronunciation: 신따
    example:
      ko: 내일은 많이 걸으니까 편한 신발을 신으세요.
      vi: Mai phải đi bộ nhiều nên bạn hãy mang giày cho thoải mái.
      en: We’ll be walking a lot tomorrow, so wear comfortable shoes.
  - word: 어울리다
    vi: hợp (với ai, với cái gì)
    en: to suit, to go well with
    partOfSpeech: verb
    pronunciation: 어울리다
    example:
      ko: 란 씨는 짧은 머리가 잘 어울려요.
      vi: Lan để tóc ngắn rất hợp.
      en: Short hair really suits you, Lan.
  - word: 맞다
    vi: vừa (cỡ)
    en: to fit
    partOfSpeech: verb
    pronunciation: 맏따
    example:
      ko: 옷이 안 맞는데 바꿀 수 있어요?
      vi: Áo không vừa, tôi đổi được không ạ?
      en: This top doesn’t fit. Can I exchange it?
  - word: 색깔
    vi: màu sắc
    en: colour
    partOfSpeech: noun
    pronunciation: 색깔
    hanja: 色깔
    hanViet: sắc
    example:
      ko: 디자인은 마음에 드는데 다른 색깔은 없어요?
      vi: Kiểu dáng thì tôi ưng rồi, nhưng có màu khác không ạ?
      en: I like the design, but do you have it in another colour?
  - word: 빨간색
    vi: màu đỏ
    en: red
    partOfSpeech: noun
    pronunciation: 빨간색
    hanja: 빨간色
    hanViet: sắc
    example:
      ko: 한국 사람들은 보통 이름을 빨간색으로 쓰지 않아요.
      vi: Người Hàn thường không viết tên bằng màu đỏ.
      en: Koreans don’t usually write names in red.
  - word: 파란색
    vi: màu xanh dương
    en: blue
    partOfSpeech: noun
    pronunciation: 파란색
    hanja: 파란色
    hanViet: sắc
    example:
      ko: 저기 오는 파란색 버스를 타세요.
      vi: Bạn lên chiếc xe buýt màu xanh dương đang tới kia nhé.
      en: Take the blue bus that’s coming now.
  - word: 노란색
    vi: màu vàng
    en: yellow
    partOfSpeech: noun
    pronunciation: 노란색
    hanja: 노란色
    hanViet: sắc
    example:
      ko: 호이안에는 노란색 집이 많아요.
      vi: Ở Hội An có nhiều ngôi nhà màu vàng.
      en: There are lots of yellow houses in Hoi An.
  - word: 검은색
    vi: màu đen
    en: black
    partOfSpeech: noun
    pronunciation: 거믄색
    hanja: 검은色
    hanViet: sắc
    example:
      ko: 지하철에 검은색 가방을 두고 내렸어요.
      vi: Tôi để quên chiếc túi màu đen trên tàu điện ngầm.
      en: I left a black bag on the underground.
  - word: 흰색
    vi: màu trắng
    en: white
    partOfSpeech: noun
    pronunciation: 힌색
    hanja: 흰色
    hanViet: sắc
    example:
      ko: 흰색 옷은 세탁기에 같이 넣지 마세요.
      vi: Quần áo màu trắng thì đừng cho chung vào máy giặt.
      en: Don’t put white clothes in the washing machine with the rest.
  - word: 반지
    vi: nhẫn
    en: ring
    partOfSpeech: noun
    pronunciation: 반지
    hanja: 半指
    hanViet: bán chỉ
    example:
      ko: 이 반지는 할머니한테 받은 거예요.
      vi: Chiếc nhẫn này là của bà cho tôi.
      en: This ring was given to me by my grandmother.
  - word: 끼다
    vi: đeo (nhẫn, găng tay)
    en: to wear (a ring or gloves)
    partOfSpeech: verb
    pronunciation: 끼다
    example:
      ko: 수진 씨가 반지를 끼고 있네요. 결혼했어요?
      vi: Sujin đeo nhẫn kìa. Cô ấy lập gia đình rồi à?
      en: Sujin is wearing a ring. Is she married?
