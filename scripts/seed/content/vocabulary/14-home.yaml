name:
  vi: Nhà ở
  en: Home
  ko: 집
description:
  vi: Gọi tên từng phòng, từng món đồ và kể về nơi bạn đang sống.
  en: Name the rooms and what is in them, and talk about where you live.
  ko: 집 안의 공간과 물건 이름을 배우고 사는 곳을 소개해 보세요.
words:
  - word: 방
    vi: căn phòng
    en: room
    partOfSpeech: noun
    pronunciation: 방
    hanja: 房
    hanViet: phòng
    example:
      ko: 제 방은 작지만 따뜻해요.
      vi: Phòng tôi nhỏ nhưng ấm.
      en: My room is small but warm.
  - word: 거실
    vi: phòng khách
    en: living room
    partOfSpeech: noun
    pronunciation: 거실
    hanja: 居室
    hanViet: cư thất
    example:
      ko: 손님이 거실에서 기다리고 있어요.
      vi: Khách đang đợi ở phòng khách.
      en: Our guest is waiting in the living room.
  - word: 부엌
    vi: nhà bếp
    en: kitchen
    partOfSpeech: noun
    pronunciation: 부억
    example:
      ko: 이 집은 부엌이 아주 넓네요.
      vi: Nhà này có bếp rộng quá nhỉ.
      en: What a big kitchen this house has!
  - word: 문
    vi: cửa ra vào
    en: door
    partOfSpeech: noun
    pronunciation: 문
    hanja: 門
    hanViet: môn
    example:
      ko: 열쇠가 없어요. 문 좀 열어 주세요.
      vi: Tôi không có chìa khóa. Mở cửa giúp tôi với.
      en: I have no key. Please open the door for me.
  - word: 창문
    vi: cửa sổ
    en: window
    partOfSpeech: noun
    pronunciation: 창문
    hanja: 窓門
    hanViet: song môn
    example:
      ko: 화장실에는 창문이 없어요.
      vi: Nhà vệ sinh không có cửa sổ.
      en: There is no window in the bathroom.
  - word: 침대
    vi: giường
    en: bed
    partOfSpeech: noun
    pronunciation: 침대
    hanja: 寢臺
    hanViet: tẩm đài
    example:
      ko: 할아버지는 침대보다 바닥을 더 좋아하세요.
      vi: Ông tôi thích nằm sàn hơn nằm giường.
      en: My grandfather prefers the floor to a bed.
  - word: 소파
    vi: ghế sô pha
    en: sofa
    partOfSpeech: noun
    pronunciation: 소파
    example:
      ko: 아빠가 또 소파에서 자고 있네요.
      vi: Bố lại đang ngủ trên sô pha kìa.
      en: Dad is asleep on the sofa again.
  - word: 식탁
    vi: bàn ăn
    en: dining table
    partOfSpeech: noun
    pronunciation: 식탁
    hanja: 食卓
    hanViet: thực trác
    example:
      ko: 식탁에 빵하고 과일이 있어요.
      vi: Trên bàn ăn có bánh mì và hoa quả.
      en: There is bread and fruit on the dining table.
  - word: 옷장
    vi: tủ quần áo
    en: wardrobe
    partOfSpeech: noun
    pronunciation: 옫짱
    hanja: 옷欌
    hanViet: tàng
    example:
      ko: 겨울옷은 저 옷장에 있어요.
      vi: Đồ mùa đông ở trong cái tủ quần áo kia.
      en: The winter clothes are in that wardrobe.
  - word: 냉장고
    vi: tủ lạnh
    en: fridge
    partOfSpeech: noun
    pronunciation: 냉장고
    hanja: 冷藏庫
    hanViet: lãnh tàng khố
    example:
      ko: 냉장고에 물하고 김치만 있어요.
      vi: Trong tủ lạnh chỉ có nước và kim chi.
      en: There is only water and kimchi in the fridge.
  - word: 세탁기
    vi: máy giặt
    en: washing machine
    partOfSpeech: noun
    pronunciation: 세탁끼
    hanja: 洗濯機
    hanViet: tẩy trạc cơ
    example:
      ko: 밤에는 세탁기를 돌리지 않아요.
      vi: Ban đêm tôi không chạy máy giặt.
      en: I do not run the washing machine at night.
  - word: 에어컨
    vi: máy điều hòa
    en: air conditioner
    partOfSpeech: noun
    pronunciation: 에어컨
    example:
      ko: 올해 여름에는 에어컨을 살 거예요.
      vi: Hè năm nay tôi sẽ mua máy điều hòa.
      en: I am going to buy an air conditioner this summer.
  - word: 텔레비전
    vi: ti vi
    en: television
    partOfSpeech: noun
    pronunciation: 텔레비전
    example:
      ko: 요즘은 텔레비전을 자주 보지 않아요.
      vi: Dạo này tôi không hay xem ti vi.
      en: I do not often watch television these days.
  - word: 아파트
    vi: chung cư
    en: flat, block of flats
    partOfSpeech: noun
    pronunciation: 아파트
    example:
      ko: 이모하고 저는 같은 아파트에 살아요.
      vi: Dì và tôi sống cùng một chung cư.
      en: My aunt and I live in the same block of flats.
  - word: 기숙사
    vi: ký túc xá
    en: dormitory
    partOfSpeech: noun
    pronunciation: 기숙싸
    hanja: 寄宿舍
    hanViet: ký túc xá
    example:
      ko: 지금은 회사 기숙사에서 살고 있어요.
      vi: Hiện giờ tôi đang sống ở ký túc xá của công ty.
      en: For now I am living in the company dormitory.
  - word: 층
    vi: tầng
    en: floor, storey
    partOfSpeech: noun
    pronunciation: 층
    hanja: 層
    hanViet: tầng
    example:
      ko: 호아 씨 집은 몇 층이에요?
      vi: Nhà Hoa ở tầng mấy?
      en: Which floor is your flat on, Hoa?
  - word: 계단
    vi: cầu thang
    en: stairs
    partOfSpeech: noun
    pronunciation: 계단
    hanja: 階段
    hanViet: giai đoạn
    falseFriend:
      vi: “Giai đoạn” là một chặng của quá trình, tiếng Hàn nói 단계; còn 계단 là cầu thang.
      en: In Vietnamese, giai đoạn is a stage in a process, which is 단계 in Korean; 계단 means stairs.
    example:
      ko: 이 건물은 엘리베이터가 없고 계단만 있어요.
      vi: Tòa nhà này không có thang máy, chỉ có cầu thang bộ.
      en: This building has no lift, only stairs.
  - word: 이사하다
    vi: chuyển nhà
    en: to move house
    partOfSpeech: verb
    pronunciation: 이사하다
    hanja: 移徙하다
    hanViet: di tỉ
    example:
      ko: 우리 가족은 내년 봄에 이사할 거예요.
      vi: Mùa xuân năm sau gia đình tôi sẽ chuyển nhà.
      en: My family is going to move house next spring.
  - word: 열다
    vi: mở
    en: to open
    partOfSpeech: verb
    pronunciation: 열다
    example:
      ko: 창문을 열고 방을 청소했어요.
      vi: Tôi mở cửa sổ rồi dọn phòng.
      en: I opened the window and cleaned the room.
  - word: 닫다
    vi: đóng
    en: to close
    partOfSpeech: verb
    pronunciation: 닫따
    example:
      ko: 비가 오네요. 창문 좀 닫아 주세요.
      vi: Mưa rồi kìa. Bạn đóng cửa sổ giúp tôi nhé.
      en: Oh, it is raining. Please close the window.
  - word: 켜다
    vi: bật
    en: to switch on
    partOfSpeech: verb
    pronunciation: 켜다
    example:
      ko: 방이 좀 덥네요. 에어컨을 켜 주세요.
      vi: Phòng hơi nóng nhỉ. Bạn bật điều hòa giúp tôi nhé.
      en: The room is rather hot. Please switch on the air conditioner.
  - word: 끄다
    vi: tắt
    en: to switch off
    partOfSpeech: verb
    pronunciation: 끄다
    example:
      ko: 어젯밤에 불을 안 끄고 잤어요.
      vi: Đêm qua tôi ngủ mà không tắt đèn.
      en: Last night I slept without switching off the light.
  - word: 쓰레기
    vi: rác
    en: rubbish
    partOfSpeech: noun
    pronunciation: 쓰레기
    example:
      ko: 음식물 쓰레기는 어디에 버려요?
      vi: Rác thức ăn thì vứt ở đâu ạ?
      en: Where do I put food waste?
  - word: 월세
    vi: tiền thuê nhà hằng tháng
    en: monthly rent
    partOfSpeech: noun
    pronunciation: 월쎄
    hanja: 月貰
    hanViet: nguyệt thế
    example:
      ko: 이 방은 월세가 얼마예요?
      vi: Phòng này tiền thuê một tháng là bao nhiêu?
      en: How much is the monthly rent for this room?
