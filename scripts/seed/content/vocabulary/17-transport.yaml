name:
  vi: Đi lại
  en: Transport
  ko: 교통
description:
  vi: Mua vé, lên đúng xe, đổi tuyến và đến nơi đúng giờ.
  en: Buy a ticket, catch the right bus, change lines and arrive on time.
  ko: 표를 사고 차를 갈아타며 목적지까지 가는 데 필요한 말을 배워 보세요.
free: true
words:
  - word: 버스
    vi: xe buýt
    en: bus
    partOfSpeech: noun
    pronunciation: 버스
    example:
      ko: 기사님, 이 버스 시청에 가요?
      vi: Bác tài ơi, xe buýt này có đến tòa thị chính không ạ?
      en: Driver, does this bus go to City Hall?
  - word: 지하철
    vi: tàu điện ngầm
    en: underground, metro
    partOfSpeech: noun
    pronunciation: 지하철
    hanja: 地下鐵
    hanViet: địa hạ thiết
    example:
      ko: 눈이 많이 와서 오늘은 지하철로 왔어요.
      vi: Tuyết rơi nhiều nên hôm nay tôi đến bằng tàu điện ngầm.
      en: It was snowing hard, so I came by underground today.
  - word: 택시
    vi: xe taxi
    en: taxi
    partOfSpeech: noun
    pronunciation: 택시
    example:
      ko: 가방이 무겁네요. 택시를 부를까요?
      vi: Túi nặng quá nhỉ. Mình gọi taxi nhé?
      en: These bags are heavy. Shall we call a taxi?
  - word: 기차
    vi: tàu hỏa
    en: train
    partOfSpeech: noun
    pronunciation: 기차
    hanja: 汽車
    hanViet: khí xa
    example:
      ko: 대구까지 기차로 가려고 해요.
      vi: Tôi định đi tàu hỏa đến Daegu.
      en: I am planning to go to Daegu by train.
  - word: 비행기
    vi: máy bay
    en: aeroplane
    partOfSpeech: noun
    pronunciation: 비행기
    hanja: 飛行機
    hanViet: phi hành cơ
    example:
      ko: 태풍이 와서 비행기가 못 떴어요.
      vi: Bão đến nên máy bay không cất cánh được.
      en: The plane could not take off because of a typhoon.
  - word: 자동차
    vi: ô tô
    en: car
    partOfSpeech: noun
    pronunciation: 자동차
    hanja: 自動車
    hanViet: tự động xa
    example:
      ko: 형은 울산의 자동차 공장에서 일해요.
      vi: Anh trai tôi làm ở một nhà máy ô tô tại Ulsan.
      en: My older brother works at a car factory in Ulsan.
  - word: 자전거
    vi: xe đạp
    en: bicycle
    partOfSpeech: noun
    pronunciation: 자전거
    hanja: 自轉車
    hanViet: tự chuyển xa
    example:
      ko: 주말에 한강에 자전거를 타러 가요.
      vi: Cuối tuần tôi ra sông Hàn đạp xe.
      en: I go to the Han River to ride my bicycle at weekends.
  - word: 오토바이
    vi: xe máy
    en: motorbike
    partOfSpeech: noun
    pronunciation: 오토바이
    example:
      ko: 하노이에서는 매일 오토바이로 학교에 다녔어요.
      vi: Hồi ở Hà Nội, ngày nào tôi cũng đi học bằng xe máy.
      en: In Hanoi I went to school by motorbike every day.
  - word: 역
    vi: nhà ga
    en: station
    partOfSpeech: noun
    pronunciation: 역
    hanja: 驛
    hanViet: dịch
    example:
      ko: 친구를 만나러 역에 가고 있어요.
      vi: Tôi đang ra ga để gặp bạn.
      en: I am on my way to the station to meet a friend.
  - word: 정류장
    vi: trạm xe buýt
    en: bus stop
    partOfSpeech: noun
    pronunciation: 정뉴장
    hanja: 停留場
    hanViet: đình lưu trường
    example:
      ko: 정류장에서 이십 분이나 기다렸어요.
      vi: Tôi đã đợi ở trạm xe buýt những hai mươi phút.
      en: I waited a full twenty minutes at the bus stop.
  - word: 터미널
    vi: bến xe khách
    en: coach station, terminal
    partOfSpeech: noun
    pronunciation: 터미널
    example:
      ko: 기사님, 터미널로 가 주세요.
      vi: Bác tài cho tôi đến bến xe nhé.
      en: To the coach station, please, driver.
  - word: 공항
    vi: sân bay
    en: airport
    partOfSpeech: noun
    pronunciation: 공항
    hanja: 空港
    hanViet: không cảng
    example:
      ko: 어머니를 마중하러 공항에 가요.
      vi: Tôi ra sân bay đón mẹ.
      en: I am going to the airport to meet my mother.
  - word: 표
    vi: vé
    en: ticket
    partOfSpeech: noun
    pronunciation: 표
    hanja: 票
    hanViet: phiếu
    example:
      ko: 전주 가는 표 두 장 주세요.
      vi: Cho tôi hai vé đi Jeonju.
      en: Two tickets to Jeonju, please.
  - word: 요금
    vi: cước phí
    en: fare, charge
    partOfSpeech: noun
    pronunciation: 요금
    hanja: 料金
    hanViet: liệu kim
    example:
      ko: 택시 요금은 카드로 계산했어요.
      vi: Tôi đã trả cước taxi bằng thẻ.
      en: I paid the taxi fare by card.
  - word: 교통
    vi: giao thông
    en: transport, traffic
    partOfSpeech: noun
    pronunciation: 교통
    hanja: 交通
    hanViet: giao thông
    example:
      ko: 이 동네는 교통이 편리해서 월세가 비싸요.
      vi: Khu này giao thông thuận tiện nên tiền thuê nhà đắt.
      en: Transport is good in this area, so rents are high.
  - word: 타다
    vi: lên, đi (xe, tàu)
    en: to get on, to ride
    partOfSpeech: verb
    pronunciation: 타다
    example:
      ko: 사람이 너무 많네요. 다음 버스를 탑시다.
      vi: Đông người quá. Chúng ta đi chuyến xe buýt sau vậy.
      en: It is too crowded. Let's get on the next bus.
  - word: 내리다
    vi: xuống (xe, tàu)
    en: to get off
    partOfSpeech: verb
    pronunciation: 내리다
    example:
      ko: 잠시만요, 저 여기에서 내려요!
      vi: Khoan đã, tôi xuống ở đây!
      en: Just a moment, I am getting off here!
  - word: 갈아타다
    vi: đổi tuyến, chuyển xe
    en: to change (trains, buses)
    partOfSpeech: verb
    pronunciation: 가라타다
    example:
      ko: 다음 역에서 2호선으로 갈아타세요.
      vi: Đến ga sau bạn đổi sang tuyến số 2 nhé.
      en: Change to Line 2 at the next station.
  - word: 걷다
    vi: đi bộ
    en: to walk
    partOfSpeech: verb
    pronunciation: 걷따
    conjugationClass: ㄷ
    example:
      ko: 막차를 놓쳐서 집까지 걸었어요.
      vi: Lỡ chuyến xe cuối nên tôi đã đi bộ về nhà.
      en: I missed the last bus, so I walked home.
  - word: 걸리다
    vi: mất (thời gian)
    en: to take (time)
    partOfSpeech: verb
    pronunciation: 걸리다
    example:
      ko: 기숙사에서 공장까지 자전거로 십오 분 걸려요.
      vi: Từ ký túc xá đến nhà máy đi xe đạp mất mười lăm phút.
      en: It takes fifteen minutes by bicycle from the dormitory to the factory.
  - word: 출발하다
    vi: khởi hành, xuất phát
    en: to set off
    partOfSpeech: verb
    pronunciation: 출발하다
    hanja: 出發하다
    hanViet: xuất phát
    example:
      ko: 내일은 아침 일찍 출발하려고 해요.
      vi: Ngày mai tôi định khởi hành từ sáng sớm.
      en: I plan to set off early tomorrow morning.
  - word: 도착하다
    vi: đến nơi
    en: to arrive
    partOfSpeech: verb
    pronunciation: 도차카다
    hanja: 到着하다
    hanViet: đáo trước
    example:
      ko: 저는 방금 도착했어요. 지금 어디예요?
      vi: Tôi vừa đến nơi rồi. Bạn đang ở đâu?
      en: I have just arrived. Where are you?
  - word: 운전하다
    vi: lái xe
    en: to drive
    partOfSpeech: verb
    pronunciation: 운전하다
    hanja: 運轉하다
    hanViet: vận chuyển
    falseFriend:
      vi: “Vận chuyển” là chở hàng, tiếng Hàn nói 운반하다 hoặc 운송하다; còn 운전하다 là lái xe.
      en: In Vietnamese, vận chuyển means to carry goods, which is 운반하다 or 운송하다 in Korean; 운전하다 means to drive.
    example:
      ko: 비가 많이 오네요. 천천히 운전하세요.
      vi: Mưa to quá. Anh lái xe chậm thôi nhé.
      en: It is raining hard. Please drive slowly.
  - word: 막히다
    vi: bị tắc, bị kẹt
    en: to be jammed, to be blocked
    partOfSpeech: verb
    pronunciation: 마키다
    example:
      ko: 금요일 저녁에는 이 길이 항상 막혀요.
      vi: Tối thứ Sáu nào đường này cũng tắc.
      en: This road is always jammed on Friday evenings.
