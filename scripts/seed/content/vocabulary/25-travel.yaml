name:
  vi: Du lịch
  en: Travel
  ko: 여행
description:
  vi: Đặt phòng, xếp hành lý rồi lên đường ngắm núi, ngắm biển và kể lại chuyến đi của bạn.
  en: Book a room, pack your bags, set off for the mountains or the sea and tell the story afterwards.
  ko: 방을 예약하고 짐을 싸서 산과 바다로 떠나 봅시다.
words:
  - word: 여행
    vi: du lịch, chuyến du lịch
    en: travel, trip
    partOfSpeech: noun
    pronunciation: 여행
    hanja: 旅行
    hanViet: lữ hành
    example:
      ko: 혼자 여행을 간 적이 있어요?
      vi: Bạn đã bao giờ đi du lịch một mình chưa?
      en: Have you ever been on a trip on your own?
  - word: 여권
    vi: hộ chiếu
    en: passport
    partOfSpeech: noun
    pronunciation: 여꿘
    hanja: 旅券
    hanViet: lữ khoán
    example:
      ko: 비행기를 탈 때 여권을 보여 주세요.
      vi: Khi lên máy bay, xin vui lòng xuất trình hộ chiếu.
      en: Please show your passport when you board the plane.
  - word: 비자
    vi: thị thực, visa
    en: visa
    partOfSpeech: noun
    pronunciation: 비자
    example:
      ko: 비자가 나오면 비행기 표를 살 거예요.
      vi: Có visa rồi tôi sẽ mua vé máy bay.
      en: I’ll buy my plane ticket once my visa comes through.
  - word: 호텔
    vi: khách sạn
    en: hotel
    partOfSpeech: noun
    pronunciation: 호텔
    example:
      ko: 역에서 호텔까지 걸어서 갈 수 있어요.
      vi: Từ ga có thể đi bộ đến khách sạn.
      en: You can walk to the hotel from the station.
  - word: 예약하다
    vi: đặt trước
    en: to book, to reserve
    partOfSpeech: verb
    pronunciation: 예야카다
    hanja: 豫約하다
    hanViet: dự ước
    example:
      ko: 인터넷으로 방 두 개를 예약했어요.
      vi: Tôi đã đặt hai phòng qua mạng.
      en: I booked two rooms online.
  - word: 취소하다
    vi: hủy
    en: to cancel
    partOfSpeech: verb
    pronunciation: 취소하다
    hanja: 取消하다
    hanViet: thủ tiêu
    falseFriend:
      vi: “Thủ tiêu” thường là phi tang hoặc ngầm giết hại; 취소하다 chỉ là hủy vé, hủy hẹn, hủy đơn hàng.
      en: Thủ tiêu usually means to do away with evidence or a person; 취소하다 is just to cancel a ticket, an appointment or an order.
    example:
      ko: 갑자기 일이 생겨서 기차표를 취소했어요.
      vi: Vì có việc đột xuất nên tôi đã hủy vé tàu.
      en: Something suddenly came up, so I cancelled my train ticket.
  - word: 짐
    vi: hành lý
    en: luggage
    partOfSpeech: noun
    pronunciation: 짐
    example:
      ko: 내일 아침 일찍 출발하니까 오늘 짐을 싸세요.
      vi: Sáng mai đi sớm nên hôm nay bạn xếp hành lý đi nhé.
      en: We leave early tomorrow morning, so pack your luggage today.
  - word: 관광
    vi: việc tham quan
    en: sightseeing, tourism
    partOfSpeech: noun
    pronunciation: 관광
    hanja: 觀光
    hanViet: quan quang
    example:
      ko: 오전에는 시내 관광을 하고 오후에는 쉴 거예요.
      vi: Buổi sáng tôi sẽ tham quan trung tâm thành phố, còn buổi chiều thì nghỉ.
      en: I’ll go sightseeing in town in the morning and rest in the afternoon.
  - word: 구경하다
    vi: ngắm, dạo xem
    en: to look round
    partOfSpeech: verb
    pronunciation: 구경하다
    example:
      ko: 저녁을 먹은 후에 야시장을 구경할까요?
      vi: Ăn tối xong mình đi dạo xem chợ đêm nhé?
      en: Shall we look round the night market after dinner?
  - word: 휴가
    vi: kỳ nghỉ phép
    en: leave, holiday from work
    partOfSpeech: noun
    pronunciation: 휴가
    hanja: 休暇
    hanViet: hưu hạ
    example:
      ko: 이번 휴가 때 고향에 가려고 해요.
      vi: Kỳ nghỉ phép này tôi định về quê.
      en: I plan to go home during my next leave.
  - word: 계획
    vi: kế hoạch
    en: plan
    partOfSpeech: noun
    pronunciation: 계획
    hanja: 計劃
    hanViet: kế hoạch
    example:
      ko: 지도를 보고 친구하고 여행 계획을 세웠어요.
      vi: Tôi xem bản đồ rồi cùng bạn lên kế hoạch đi du lịch.
      en: My friend and I looked at the map and made a plan for our trip.
  - word: 기념품
    vi: đồ lưu niệm
    en: souvenir
    partOfSpeech: noun
    pronunciation: 기념품
    hanja: 紀念品
    hanViet: kỷ niệm phẩm
    example:
      ko: 기념품은 공항보다 시장이 더 싸요.
      vi: Đồ lưu niệm ở chợ rẻ hơn ở sân bay.
      en: Souvenirs are cheaper at the market than at the airport.
  - word: 박물관
    vi: bảo tàng
    en: museum
    partOfSpeech: noun
    pronunciation: 방물관
    hanja: 博物館
    hanViet: bác vật quán
    example:
      ko: 비가 오면 박물관이나 극장에 갑시다.
      vi: Nếu trời mưa thì chúng ta đi bảo tàng hoặc rạp chiếu phim nhé.
      en: If it rains, let’s go to a museum or the cinema.
  - word: 바다
    vi: biển
    en: sea
    partOfSpeech: noun
    pronunciation: 바다
    example:
      ko: 창문을 열면 바다가 보여요.
      vi: Mở cửa sổ ra là thấy biển.
      en: Open the window and you can see the sea.
  - word: 산
    vi: núi
    en: mountain
    partOfSpeech: noun
    pronunciation: 산
    hanja: 山
    hanViet: sơn
    example:
      ko: 산 위는 추우니까 따뜻한 옷을 가져가세요.
      vi: Trên núi lạnh nên bạn nhớ mang theo áo ấm.
      en: It’s cold up the mountain, so take warm clothes.
  - word: 강
    vi: sông
    en: river
    partOfSpeech: noun
    pronunciation: 강
    hanja: 江
    hanViet: giang
    example:
      ko: 작은 배를 타고 강을 건넜어요.
      vi: Chúng tôi đi thuyền nhỏ qua sông.
      en: We crossed the river in a small boat.
  - word: 섬
    vi: đảo
    en: island
    partOfSpeech: noun
    pronunciation: 섬
    example:
      ko: 바람이 많이 불어서 오늘은 섬에 들어갈 수 없어요.
      vi: Gió to nên hôm nay không ra đảo được.
      en: It’s too windy to get to the island today.
  - word: 경치
    vi: phong cảnh
    en: scenery, view
    partOfSpeech: noun
    pronunciation: 경치
    hanja: 景致
    hanViet: cảnh trí
    example:
      ko: 여기 경치가 좋네요. 사진 한 장 찍을까요?
      vi: Phong cảnh ở đây đẹp quá. Mình chụp một tấm ảnh nhé?
      en: What a lovely view. Shall we take a photo?
  - word: 시골
    vi: nông thôn, miền quê
    en: countryside
    partOfSpeech: noun
    pronunciation: 시골
    example:
      ko: 어렸을 때 시골에서 할머니하고 살았어요.
      vi: Hồi nhỏ tôi sống ở quê với bà.
      en: When I was little, I lived in the countryside with my grandmother.
  - word: 도시
    vi: thành phố, đô thị
    en: city
    partOfSpeech: noun
    pronunciation: 도시
    hanja: 都市
    hanViet: đô thị
    example:
      ko: 다낭은 베트남 중부에 있는 도시예요.
      vi: Đà Nẵng là một thành phố ở miền Trung Việt Nam.
      en: Da Nang is a city in central Vietnam.
  - word: 유명하다
    vi: nổi tiếng
    en: to be famous
    partOfSpeech: adjective
    pronunciation: 유명하다
    hanja: 有名하다
    hanViet: hữu danh
    example:
      ko: 전주는 비빔밥으로 유명해요.
      vi: Jeonju nổi tiếng với món cơm trộn.
      en: Jeonju is famous for bibimbap.
  - word: 아름답다
    vi: đẹp, tươi đẹp
    en: to be beautiful
    partOfSpeech: adjective
    pronunciation: 아름답따
    example:
      ko: 하롱베이는 해가 질 때 정말 아름다워요.
      vi: Vịnh Hạ Long lúc hoàng hôn đẹp vô cùng.
      en: Ha Long Bay is really beautiful at sunset.
  - word: 떠나다
    vi: rời đi, lên đường
    en: to leave, to set off
    partOfSpeech: verb
    pronunciation: 떠나다
    example:
      ko: 서울을 떠나기 전에 한강에 가 보고 싶어요.
      vi: Trước khi rời Seoul, tôi muốn ra sông Hàn một lần.
      en: I’d like to see the Han River before I leave Seoul.
  - word: 돌아오다
    vi: trở về
    en: to come back
    partOfSpeech: verb
    pronunciation: 도라오다
    example:
      ko: 금요일에 부산에 가서 일요일 밤에 돌아와요.
      vi: Thứ Sáu tôi đi Busan, tối Chủ nhật thì về.
      en: I’m going to Busan on Friday and coming back on Sunday night.
