name:
  vi: Vị trí và đường đi
  en: Directions
  ko: 위치와 길 찾기
description:
  vi: Nói rõ cái gì ở đâu, hỏi đường và hiểu được lời chỉ dẫn.
  en: Say where things are, ask the way and understand the answer.
  ko: 무엇이 어디에 있는지 말하고 길을 묻고 답해 보세요.
free: true
words:
  - word: 위
    vi: trên
    en: top, above
    partOfSpeech: noun
    pronunciation: 위
    example:
      ko: 안경은 냉장고 위에 있었어요.
      vi: Hóa ra cái kính ở trên nóc tủ lạnh.
      en: My glasses were on top of the fridge.
  - word: 아래
    vi: dưới
    en: below, under
    partOfSpeech: noun
    pronunciation: 아래
    example:
      ko: 저 나무 아래에서 좀 쉴까요?
      vi: Mình nghỉ một chút dưới gốc cây kia nhé?
      en: Shall we rest for a bit under that tree?
  - word: 앞
    vi: phía trước
    en: front
    partOfSpeech: noun
    pronunciation: 압
    example:
      ko: 저기 약국 앞에서 세워 주세요.
      vi: Cho tôi dừng ở trước hiệu thuốc đằng kia.
      en: Please stop in front of that pharmacy.
  - word: 뒤
    vi: phía sau
    en: back, behind
    partOfSpeech: noun
    pronunciation: 뒤
    example:
      ko: 주차장은 건물 뒤에 있습니다.
      vi: Bãi đỗ xe ở phía sau tòa nhà ạ.
      en: The car park is behind the building.
  - word: 옆
    vi: bên cạnh
    en: side, next to
    partOfSpeech: noun
    pronunciation: 엽
    example:
      ko: 지영 씨, 여기 제 옆에 앉으세요.
      vi: Jiyoung ơi, ngồi đây cạnh tôi này.
      en: Jiyoung, sit here next to me.
  - word: 안
    vi: bên trong
    en: inside
    partOfSpeech: noun
    pronunciation: 안
    example:
      ko: 날씨가 추워서 카페 안에서 기다리고 있어요.
      vi: Trời lạnh nên tôi đang đợi trong quán cà phê.
      en: It is cold, so I am waiting inside the café.
  - word: 밖
    vi: bên ngoài
    en: outside
    partOfSpeech: noun
    pronunciation: 박
    example:
      ko: 눈을 보러 밖으로 나갔어요.
      vi: Tôi đã ra ngoài ngắm tuyết.
      en: I went outside to see the snow.
  - word: 사이
    vi: ở giữa (hai vật)
    en: between
    partOfSpeech: noun
    pronunciation: 사이
    example:
      ko: 휴대폰이 침대하고 벽 사이에 떨어졌어요.
      vi: Điện thoại bị rơi vào giữa giường và tường.
      en: My phone fell between the bed and the wall.
  - word: 왼쪽
    vi: bên trái
    en: left
    partOfSpeech: noun
    pronunciation: 왼쪽
    example:
      ko: 화장실은 계단 왼쪽에 있어요.
      vi: Nhà vệ sinh ở bên trái cầu thang.
      en: The toilet is to the left of the stairs.
  - word: 오른쪽
    vi: bên phải
    en: right
    partOfSpeech: noun
    pronunciation: 오른쪽
    example:
      ko: 엘리베이터에서 내려서 오른쪽으로 오세요.
      vi: Ra khỏi thang máy, bạn đi về bên phải nhé.
      en: When you get out of the lift, come to the right.
  - word: 건너편
    vi: phía đối diện
    en: the opposite side
    partOfSpeech: noun
    pronunciation: 건너편
    hanja: 건너便
    hanViet: tiện
    example:
      ko: 공항버스는 건너편에서 타세요.
      vi: Xe buýt đi sân bay thì bạn đón ở phía đối diện nhé.
      en: Catch the airport bus on the opposite side.
  - word: 근처
    vi: khu vực gần đó
    en: the area nearby
    partOfSpeech: noun
    pronunciation: 근처
    hanja: 近處
    hanViet: cận xứ
    example:
      ko: 회사 근처로 이사하려고 해요.
      vi: Tôi định chuyển nhà đến gần công ty.
      en: I am planning to move somewhere near work.
  - word: 길
    vi: con đường
    en: road, way
    partOfSpeech: noun
    pronunciation: 길
    example:
      ko: 길을 잘 몰라서 지도를 보고 왔어요.
      vi: Không rành đường nên tôi xem bản đồ để đến đây.
      en: I did not know the way, so I followed a map.
  - word: 사거리
    vi: ngã tư
    en: crossroads
    partOfSpeech: noun
    pronunciation: 사거리
    hanja: 四거리
    hanViet: tứ
    example:
      ko: 우체국은 다음 사거리를 지나서 바로 있어요.
      vi: Qua ngã tư tiếp theo là đến ngay bưu điện.
      en: The post office is just past the next crossroads.
  - word: 횡단보도
    vi: vạch sang đường
    en: pedestrian crossing
    partOfSpeech: noun
    pronunciation: 횡단보도
    hanja: 橫斷步道
    hanViet: hoành đoạn bộ đạo
    example:
      ko: 여기는 위험해요. 횡단보도로 갑시다.
      vi: Chỗ này nguy hiểm. Chúng ta ra vạch sang đường đi.
      en: It is dangerous here. Let's go to the pedestrian crossing.
  - word: 신호등
    vi: đèn giao thông
    en: traffic light
    partOfSpeech: noun
    pronunciation: 신호등
    hanja: 信號燈
    hanViet: tín hiệu đăng
    example:
      ko: 신호등이 아직 빨간불이에요. 기다리세요.
      vi: Đèn giao thông vẫn đang đỏ. Bạn đợi đã.
      en: The traffic light is still red. Please wait.
  - word: 출구
    vi: lối ra
    en: exit
    partOfSpeech: noun
    pronunciation: 출구
    hanja: 出口
    hanViet: xuất khẩu
    falseFriend:
      vi: “Xuất khẩu” là bán hàng ra nước ngoài, tiếng Hàn nói 수출; còn 출구 là lối ra.
      en: In Vietnamese, xuất khẩu means to export, which is 수출 in Korean; 출구 is an exit.
    example:
      ko: 지하철에서 내려서 3번 출구로 나오세요.
      vi: Xuống tàu điện ngầm rồi bạn ra theo lối ra số 3 nhé.
      en: Get off the train and come out of Exit 3.
  - word: 입구
    vi: lối vào
    en: entrance
    partOfSpeech: noun
    pronunciation: 입꾸
    hanja: 入口
    hanViet: nhập khẩu
    falseFriend:
      vi: “Nhập khẩu” là mua hàng từ nước ngoài, tiếng Hàn nói 수입; còn 입구 là lối vào.
      en: In Vietnamese, nhập khẩu means to import, which is 수입 in Korean; 입구 is an entrance.
    example:
      ko: 열 시에 시장 입구에서 만납시다.
      vi: Mười giờ chúng ta gặp nhau ở lối vào chợ nhé.
      en: Let's meet at the entrance to the market at ten.
  - word: 똑바로
    vi: thẳng
    en: straight
    partOfSpeech: adverb
    pronunciation: 똑빠로
    example:
      ko: 이 길로 백 미터쯤 똑바로 가세요.
      vi: Bạn đi thẳng theo đường này khoảng một trăm mét.
      en: Go straight along this road for about a hundred metres.
  - word: 건너다
    vi: băng qua
    en: to cross
    partOfSpeech: verb
    pronunciation: 건너다
    example:
      ko: 아이 손을 잡고 길을 건넜어요.
      vi: Tôi dắt tay con băng qua đường.
      en: I held my child's hand and crossed the road.
  - word: 돌다
    vi: rẽ, quay
    en: to turn
    partOfSpeech: verb
    pronunciation: 돌다
    example:
      ko: 편의점에서 왼쪽으로 돌아서 조금만 더 가세요.
      vi: Đến cửa hàng tiện lợi thì rẽ trái rồi đi thêm một chút.
      en: Turn left at the convenience store and go a little further.
  - word: 찾다
    vi: tìm
    en: to look for, to find
    partOfSpeech: verb
    pronunciation: 찯따
    example:
      ko: 실례합니다. 이 식당을 찾고 있어요.
      vi: Xin lỗi cho tôi hỏi, tôi đang tìm quán ăn này.
      en: Excuse me, I am looking for this restaurant.
  - word: 가깝다
    vi: gần
    en: to be near
    partOfSpeech: adjective
    pronunciation: 가깝따
    example:
      ko: 학교가 가까워서 걸어서 다녀요.
      vi: Trường ở gần nên tôi đi bộ đi học.
      en: My school is near, so I go on foot.
  - word: 멀다
    vi: xa
    en: to be far
    partOfSpeech: adjective
    pronunciation: 멀다
    example:
      ko: 그 병원은 역에서 많이 멀어요?
      vi: Bệnh viện đó có xa ga lắm không?
      en: Is that hospital very far from the station?
