name:
  vi: Nấu ăn
  en: Cooking
  ko: 요리
description:
  vi: Đi chợ mua nguyên liệu rồi vào bếp làm theo một công thức tiếng Hàn.
  en: Shop for ingredients, then follow a recipe in Korean.
  ko: 재료를 사고 한국어 요리법을 따라 음식을 만들어 보세요.
words:
  - word: 요리
    vi: việc nấu ăn, món ăn
    en: cooking, a dish
    partOfSpeech: noun
    pronunciation: 요리
    hanja: 料理
    hanViet: liệu lý
    example:
      ko: 오늘 저녁에는 제가 베트남 요리를 해 보겠습니다.
      vi: Tối nay tôi xin trổ tài nấu món Việt.
      en: This evening I will try my hand at some Vietnamese cooking.
  - word: 재료
    vi: nguyên liệu
    en: ingredient
    partOfSpeech: noun
    pronunciation: 재료
    hanja: 材料
    hanViet: tài liệu
    falseFriend:
      vi: “Tài liệu” để đọc, để tra cứu là 자료; còn 재료 là nguyên liệu, vật liệu.
      en: In Vietnamese, tài liệu means documents, which is 자료 in Korean; 재료 means ingredients or materials.
    example:
      ko: 김밥 재료를 사러 마트에 갈래요?
      vi: Bạn có muốn đi siêu thị mua nguyên liệu làm cơm cuộn không?
      en: Do you want to go to the supermarket for gimbap ingredients?
  - word: 쌀
    vi: gạo
    en: uncooked rice
    partOfSpeech: noun
    pronunciation: 쌀
    example:
      ko: 쌀을 깨끗이 씻어서 밥을 해요.
      vi: Tôi vo gạo thật sạch rồi nấu cơm.
      en: I rinse the rice well and then cook it.
  - word: 소금
    vi: muối
    en: salt
    partOfSpeech: noun
    pronunciation: 소금
    example:
      ko: 고기를 소금에 찍어 먹어 보세요.
      vi: Bạn thử chấm thịt với muối xem.
      en: Try dipping the meat in salt.
  - word: 설탕
    vi: đường (gia vị)
    en: sugar
    partOfSpeech: noun
    pronunciation: 설탕
    hanja: 雪糖
    hanViet: tuyết đường
    example:
      ko: 제 커피에는 설탕을 빼 주세요.
      vi: Cà phê của tôi thì đừng cho đường nhé.
      en: No sugar in my coffee, please.
  - word: 간장
    vi: xì dầu, nước tương
    en: soy sauce
    partOfSpeech: noun
    pronunciation: 간장
    hanja: 간醬
    hanViet: tương
    example:
      ko: 불고기는 간장으로 양념을 해요.
      vi: Món bulgogi được ướp bằng xì dầu.
      en: Bulgogi is seasoned with soy sauce.
  - word: 고추장
    vi: tương ớt Hàn Quốc
    en: red chilli paste
    partOfSpeech: noun
    pronunciation: 고추장
    hanja: 고추醬
    hanViet: tương
    example:
      ko: 매운 음식을 잘 못 먹어요. 고추장은 따로 주세요.
      vi: Tôi ăn cay không giỏi. Cho tôi xin tương ớt để riêng.
      en: I am not good with spicy food. Please put the chilli paste on the side.
  - word: 기름
    vi: dầu, mỡ
    en: oil, fat
    partOfSpeech: noun
    pronunciation: 기름
    example:
      ko: 뜨거운 기름에 새우를 튀겨요.
      vi: Chiên tôm trong dầu nóng.
      en: Fry the prawns in hot oil.
  - word: 마늘
    vi: tỏi
    en: garlic
    partOfSpeech: noun
    pronunciation: 마늘
    example:
      ko: 마늘 좀 까 줄래요?
      vi: Bạn bóc tỏi giúp tôi được không?
      en: Will you peel some garlic for me?
  - word: 양파
    vi: hành tây
    en: onion
    partOfSpeech: noun
    pronunciation: 양파
    hanja: 洋파
    hanViet: dương
    example:
      ko: 양파가 매워서 눈물이 나요.
      vi: Hành tây cay quá làm tôi chảy nước mắt.
      en: The onion is so strong that my eyes are watering.
  - word: 고추
    vi: quả ớt
    en: chilli
    partOfSpeech: noun
    pronunciation: 고추
    example:
      ko: 이 고추는 크지만 별로 맵지 않아요.
      vi: Quả ớt này to nhưng không cay lắm.
      en: This chilli is big but not very hot.
  - word: 감자
    vi: khoai tây
    en: potato
    partOfSpeech: noun
    pronunciation: 감자
    example:
      ko: 간식으로 감자를 삶아서 먹었어요.
      vi: Tôi luộc khoai tây ăn bữa phụ.
      en: I boiled some potatoes for a snack.
  - word: 두부
    vi: đậu phụ
    en: tofu
    partOfSpeech: noun
    pronunciation: 두부
    hanja: 豆腐
    hanViet: đậu hủ
    example:
      ko: 시장에서 두부 한 모를 사 왔어요.
      vi: Tôi mua ở chợ về một bìa đậu phụ.
      en: I brought a block of tofu back from the market.
  - word: 돼지고기
    vi: thịt lợn
    en: pork
    partOfSpeech: noun
    pronunciation: 돼지고기
    example:
      ko: 찌개용 돼지고기 삼백 그램만 주세요.
      vi: Cho tôi ba lạng thịt lợn nấu canh hầm.
      en: Just three hundred grams of pork for stew, please.
  - word: 소고기
    vi: thịt bò
    en: beef
    partOfSpeech: noun
    pronunciation: 소고기
    example:
      ko: 소고기가 비싸서 조금만 샀어요.
      vi: Thịt bò đắt nên tôi chỉ mua một ít.
      en: Beef was expensive, so I bought only a little.
  - word: 닭고기
    vi: thịt gà
    en: chicken (meat)
    partOfSpeech: noun
    pronunciation: 닥꼬기
    example:
      ko: 닭고기가 아직 덜 익었네요.
      vi: Thịt gà vẫn chưa chín hẳn.
      en: The chicken is not quite cooked yet.
  - word: 냄비
    vi: cái nồi
    en: saucepan, pot
    partOfSpeech: noun
    pronunciation: 냄비
    example:
      ko: 더 큰 냄비는 없어요?
      vi: Không có cái nồi nào to hơn à?
      en: Isn't there a bigger saucepan?
  - word: 칼
    vi: con dao
    en: knife
    partOfSpeech: noun
    pronunciation: 칼
    example:
      ko: 칼이 없어서 가위로 김치를 잘랐어요.
      vi: Không có dao nên tôi cắt kim chi bằng kéo.
      en: I had no knife, so I cut the kimchi with scissors.
  - word: 만들다
    vi: làm, làm ra
    en: to make
    partOfSpeech: verb
    pronunciation: 만들다
    example:
      ko: 집에서 김치를 만들어 봤어요?
      vi: Bạn đã thử làm kim chi ở nhà chưa?
      en: Have you tried making kimchi at home?
  - word: 넣다
    vi: cho vào, bỏ vào
    en: to put in
    partOfSpeech: verb
    pronunciation: 너타
    example:
      ko: 라면에 계란도 넣을까요?
      vi: Tôi cho cả trứng vào mì nhé?
      en: Shall I put an egg in the noodles too?
  - word: 썰다
    vi: thái, xắt
    en: to slice
    partOfSpeech: verb
    pronunciation: 썰다
    example:
      ko: 오이는 얇게 썰어 주세요.
      vi: Dưa chuột thì bạn thái mỏng giúp tôi.
      en: Please slice the cucumber thinly.
  - word: 끓이다
    vi: đun sôi, nấu (canh)
    en: to boil, to make (soup)
    partOfSpeech: verb
    pronunciation: 끄리다
    example:
      ko: 두부를 넣고 오 분만 더 끓이세요.
      vi: Cho đậu phụ vào rồi đun thêm năm phút nữa thôi.
      en: Add the tofu and boil for just five more minutes.
  - word: 굽다
    vi: nướng
    en: to grill, to bake
    partOfSpeech: verb
    pronunciation: 굽따
    conjugationClass: ㅂ
    example:
      ko: 이 생선은 구워서 먹으려고 해요.
      vi: Con cá này tôi định nướng lên ăn.
      en: I am planning to grill this fish.
  - word: 볶다
    vi: xào, rang
    en: to stir-fry
    partOfSpeech: verb
    pronunciation: 복따
    example:
      ko: 채소는 센 불에 빨리 볶으세요.
      vi: Rau thì bạn xào nhanh trên lửa lớn.
      en: Stir-fry the vegetables quickly over a high heat.
