name:
  vi: Đi ăn quán
  en: Eating out
  ko: 외식
description:
  vi: Chọn món, gọi món và nói xem món ăn có vị thế nào.
  en: Choose a dish, order it and say how it tastes.
  ko: 식당에서 음식을 골라 주문하고 맛을 표현해 보세요.
words:
  - word: 메뉴
    vi: thực đơn, món (trong thực đơn)
    en: menu, dish on a menu
    partOfSpeech: noun
    pronunciation: 메뉴
    example:
      ko: 점심 메뉴가 많아서 못 고르겠어요.
      vi: Thực đơn bữa trưa nhiều món quá, tôi không chọn nổi.
      en: There is so much on the lunch menu that I cannot choose.
  - word: 주문하다
    vi: gọi món, đặt hàng
    en: to order
    partOfSpeech: verb
    pronunciation: 주문하다
    hanja: 注文하다
    hanViet: chú văn
    example:
      ko: 손님, 지금 주문하시겠어요?
      vi: Quý khách gọi món bây giờ luôn không ạ?
      en: Would you like to order now?
  - word: 반찬
    vi: món ăn kèm
    en: side dish
    partOfSpeech: noun
    pronunciation: 반찬
    hanja: 飯饌
    hanViet: phạn soạn
    example:
      ko: 여기요, 이 반찬 좀 더 주세요.
      vi: Chị ơi, cho tôi xin thêm món ăn kèm này.
      en: Excuse me, could we have more of this side dish?
  - word: 국
    vi: canh
    en: soup
    partOfSpeech: noun
    pronunciation: 국
    example:
      ko: 아침에는 따뜻한 국을 먹고 싶어요.
      vi: Buổi sáng tôi muốn ăn canh nóng.
      en: In the morning I want some warm soup.
  - word: 찌개
    vi: món canh hầm đậm vị
    en: stew
    partOfSpeech: noun
    pronunciation: 찌개
    example:
      ko: 이 찌개에 돼지고기가 들어가요?
      vi: Món canh hầm này có thịt lợn không ạ?
      en: Is there pork in this stew?
  - word: 냉면
    vi: mì lạnh
    en: cold noodles
    partOfSpeech: noun
    pronunciation: 냉면
    hanja: 冷麵
    hanViet: lãnh miến
    example:
      ko: 너무 더워서 저는 냉면을 먹을래요.
      vi: Trời nóng quá nên tôi sẽ ăn mì lạnh.
      en: It is so hot that I will have cold noodles.
  - word: 삼겹살
    vi: thịt ba chỉ
    en: pork belly
    partOfSpeech: noun
    pronunciation: 삼겹쌀
    hanja: 三겹살
    hanViet: tam
    example:
      ko: 삼겹살을 상추에 싸서 먹어 보세요.
      vi: Bạn thử cuốn thịt ba chỉ với xà lách mà ăn xem.
      en: Try the pork belly wrapped in lettuce.
  - word: 떡볶이
    vi: bánh gạo cay
    en: spicy rice cakes
    partOfSpeech: noun
    pronunciation: 떡뽀끼
    example:
      ko: 학교 앞에 떡볶이 먹으러 갈래요?
      vi: Bạn có muốn ra trước cổng trường ăn bánh gạo cay không?
      en: Do you fancy going for spicy rice cakes outside the school?
  - word: 삼계탕
    vi: gà hầm sâm
    en: ginseng chicken soup
    partOfSpeech: noun
    pronunciation: 삼계탕
    hanja: 蔘鷄湯
    hanViet: sâm kê thang
    example:
      ko: 지난여름에 삼계탕을 처음 먹어 봤어요.
      vi: Hè vừa rồi lần đầu tôi được ăn thử gà hầm sâm.
      en: I tried ginseng chicken soup for the first time last summer.
  - word: 숟가락
    vi: cái thìa
    en: spoon
    partOfSpeech: noun
    pronunciation: 숟까락
    example:
      ko: 비빔밥은 잘 비벼서 숟가락으로 먹어요.
      vi: Cơm trộn thì trộn đều rồi ăn bằng thìa.
      en: You mix bibimbap well and eat it with a spoon.
  - word: 젓가락
    vi: đũa
    en: chopsticks
    partOfSpeech: noun
    pronunciation: 저까락
    example:
      ko: 한국 젓가락은 생각보다 무겁네요.
      vi: Đũa Hàn Quốc nặng hơn tôi tưởng.
      en: Korean chopsticks are heavier than I expected.
  - word: 그릇
    vi: cái bát
    en: bowl
    partOfSpeech: noun
    pronunciation: 그륻
    example:
      ko: 작은 그릇 하나만 더 주시겠어요?
      vi: Cho tôi xin thêm một cái bát nhỏ được không ạ?
      en: Could we have one more small bowl?
  - word: 맛
    vi: vị, hương vị
    en: taste
    partOfSpeech: noun
    pronunciation: 맏
    example:
      ko: 이 집 쌀국수는 맛이 어때요?
      vi: Phở quán này vị thế nào?
      en: What does the pho here taste like?
  - word: 맵다
    vi: cay
    en: to be spicy
    partOfSpeech: adjective
    pronunciation: 맵따
    example:
      ko: 우리 아이는 매운 음식을 못 먹어요.
      vi: Con tôi không ăn được đồ cay.
      en: My child cannot eat spicy food.
  - word: 짜다
    vi: mặn
    en: to be salty
    partOfSpeech: adjective
    pronunciation: 짜다
    example:
      ko: 국물이 너무 짜서 물을 많이 마셨어요.
      vi: Nước canh mặn quá nên tôi đã uống nhiều nước.
      en: The broth was so salty that I drank a lot of water.
  - word: 달다
    vi: ngọt
    en: to be sweet
    partOfSpeech: adjective
    pronunciation: 달다
    example:
      ko: 이 수박 좀 먹어 보세요. 정말 달아요.
      vi: Bạn ăn thử dưa hấu này đi. Ngọt lắm.
      en: Try some of this watermelon. It is really sweet.
  - word: 시다
    vi: chua
    en: to be sour
    partOfSpeech: adjective
    pronunciation: 시다
    example:
      ko: 김치가 좀 시지만 맛있어요.
      vi: Kim chi hơi chua nhưng ngon.
      en: The kimchi is a little sour but tasty.
  - word: 싱겁다
    vi: nhạt
    en: to be bland
    partOfSpeech: adjective
    pronunciation: 싱겁따
    example:
      ko: 삼계탕이 싱거워서 소금을 조금 넣었어요.
      vi: Món gà hầm sâm bị nhạt nên tôi cho thêm chút muối.
      en: The chicken soup was bland, so I added a little salt.
  - word: 뜨겁다
    vi: nóng (đồ ăn, đồ vật)
    en: to be hot (to the touch)
    partOfSpeech: adjective
    pronunciation: 뜨겁따
    example:
      ko: 그릇이 뜨거워요. 조심하세요.
      vi: Bát nóng đấy ạ. Anh cẩn thận nhé.
      en: The bowl is hot. Please be careful.
  - word: 차갑다
    vi: lạnh (đồ ăn, đồ vật)
    en: to be cold (to the touch)
    partOfSpeech: adjective
    pronunciation: 차갑따
    example:
      ko: 수진 씨는 겨울에도 차가운 커피만 마셔요.
      vi: Ngay cả mùa đông Sujin cũng chỉ uống cà phê lạnh.
      en: Sujin drinks only cold coffee, even in winter.
  - word: 배고프다
    vi: đói
    en: to be hungry
    partOfSpeech: adjective
    pronunciation: 배고프다
    example:
      ko: 아직 점심을 못 먹었어요? 배고프겠어요.
      vi: Bạn vẫn chưa được ăn trưa à? Chắc đói lắm nhỉ.
      en: You have not had lunch yet? You must be hungry.
  - word: 배부르다
    vi: no bụng
    en: to be full
    partOfSpeech: adjective
    pronunciation: 배부르다
    example:
      ko: 너무 배불러서 더 못 먹겠어요.
      vi: No quá, tôi không ăn thêm được nữa.
      en: I am so full that I cannot eat any more.
  - word: 배달
    vi: việc giao hàng tận nơi
    en: delivery
    partOfSpeech: noun
    pronunciation: 배달
    hanja: 配達
    hanViet: phối đạt
    example:
      ko: 한 그릇도 배달이 돼요?
      vi: Một bát thôi thì quán có giao không ạ?
      en: Do you deliver even for one bowl?
  - word: 포장하다
    vi: gói, gói mang về
    en: to wrap, to pack to take away
    partOfSpeech: verb
    pronunciation: 포장하다
    hanja: 包裝하다
    hanViet: bao trang
    example:
      ko: 남은 음식 좀 포장해 주세요.
      vi: Gói giúp tôi chỗ thức ăn còn lại mang về nhé.
      en: Please pack the leftovers to take away.
