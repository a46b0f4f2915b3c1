name:
  vi: An toàn lao động
  en: Safety at work
  ko: 산업 안전
description:
  vi: Đọc hiểu biển cảnh báo, dùng đúng đồ bảo hộ và biết gọi người giúp khi có chuyện.
  en: Read the warning signs, wear the right gear and call for help when something goes wrong.
  ko: 안전 표지를 읽고 보호구를 착용하고 사고가 났을 때 도움을 청하는 말을 배워 봅시다.
words:
  - word: 안전
    vi: an toàn
    en: safety
    partOfSpeech: noun
    pronunciation: 안전
    hanja: 安全
    hanViet: an toàn
    example:
      ko: 빨리 하는 것보다 안전이 더 중요해요.
      vi: An toàn quan trọng hơn làm nhanh.
      en: Safety matters more than speed.
  - word: 위험하다
    vi: nguy hiểm
    en: to be dangerous
    partOfSpeech: adjective
    pronunciation: 위험하다
    hanja: 危險하다
    hanViet: nguy hiểm
    example:
      ko: 지게차 뒤에 서 있으면 위험해요.
      vi: Đứng sau xe nâng là nguy hiểm đấy.
      en: It’s dangerous to stand behind a forklift.
  - word: 조심하다
    vi: cẩn thận
    en: to be careful
    partOfSpeech: verb
    pronunciation: 조심하다
    hanja: 操心하다
    hanViet: thao tâm
    example:
      ko: 천장이 낮으니까 머리를 조심하세요.
      vi: Trần thấp, cẩn thận kẻo đụng đầu.
      en: The ceiling is low, so be careful of your head.
  - word: 주의
    vi: chú ý, lưu ý
    en: caution
    partOfSpeech: noun
    pronunciation: 주의
    hanja: 注意
    hanViet: chú ý
    example:
      ko: 농약을 쓰기 전에 병에 있는 주의 사항을 읽으세요.
      vi: Trước khi dùng thuốc trừ sâu, hãy đọc các điều cần lưu ý trên chai.
      en: Read the cautions on the bottle before you use a pesticide.
  - word: 금지
    vi: cấm
    en: ban, prohibition
    partOfSpeech: noun
    pronunciation: 금지
    hanja: 禁止
    hanViet: cấm chỉ
    example:
      ko: 여기는 출입 금지 구역이니까 들어가면 안 돼요.
      vi: Đây là khu vực cấm ra vào nên bạn không được vào.
      en: Entry to this area is prohibited, so you mustn’t go in.
  - word: 사고
    vi: tai nạn, sự cố
    en: accident
    partOfSpeech: noun
    pronunciation: 사고
    hanja: 事故
    hanViet: sự cố
    example:
      ko: 사고가 나면 기계를 멈추고 큰 소리로 사람을 부르세요.
      vi: Nếu xảy ra tai nạn, hãy dừng máy và hô to gọi người đến.
      en: If there’s an accident, stop the machine and shout for help.
  - word: 화재
    vi: hỏa hoạn
    en: fire (in a building)
    partOfSpeech: noun
    pronunciation: 화재
    hanja: 火災
    hanViet: hỏa tai
    example:
      ko: 화재가 났을 때는 엘리베이터를 타지 말고 계단으로 내려가세요.
      vi: Khi có hỏa hoạn, đừng đi thang máy mà hãy xuống bằng cầu thang bộ.
      en: In a fire, go down by the stairs, not in the lift.
  - word: 소화기
    vi: bình chữa cháy
    en: fire extinguisher
    partOfSpeech: noun
    pronunciation: 소화기
    hanja: 消火器
    hanViet: tiêu hỏa khí
    example:
      ko: 소화기를 쓸 때는 먼저 안전핀을 뽑으세요.
      vi: Khi dùng bình chữa cháy, trước tiên hãy rút chốt an toàn.
      en: To use a fire extinguisher, first pull out the safety pin.
  - word: 비상구
    vi: cửa thoát hiểm
    en: emergency exit
    partOfSpeech: noun
    pronunciation: 비상구
    hanja: 非常口
    hanViet: phi thường khẩu
    falseFriend:
      vi: 비상 (phi thường) ở đây không phải “xuất chúng” mà là “khẩn cấp”; 비상구 là cửa dùng khi khẩn cấp.
      en: In Vietnamese, phi thường means extraordinary; 비상 here means an emergency.
    example:
      ko: 비상구 앞에 물건을 쌓아 두면 안 돼요.
      vi: Không được chất đồ trước cửa thoát hiểm.
      en: You mustn’t leave things stacked in front of the emergency exit.
  - word: 대피하다
    vi: sơ tán, lánh nạn
    en: to evacuate, to get to safety
    partOfSpeech: verb
    pronunciation: 대피하다
    hanja: 待避하다
    hanViet: đãi tị
    example:
      ko: 비상벨이 울리면 바로 건물 밖으로 대피하세요.
      vi: Khi chuông báo động reo, hãy sơ tán ngay ra ngoài tòa nhà.
      en: If the alarm rings, evacuate the building at once.
  - word: 안전모
    vi: mũ bảo hộ
    en: hard hat
    partOfSpeech: noun
    pronunciation: 안전모
    hanja: 安全帽
    hanViet: an toàn mạo
    example:
      ko: 더워도 현장에서는 안전모를 벗지 마세요.
      vi: Dù nóng cũng đừng bỏ mũ bảo hộ ra khi ở công trường.
      en: Don’t take off your hard hat on site, even when it’s hot.
  - word: 장갑
    vi: găng tay
    en: gloves
    partOfSpeech: noun
    pronunciation: 장갑
    hanja: 掌匣
    hanViet: chưởng hạp
    example:
      ko: 장갑에 구멍이 났는데 새것으로 바꿔 주시겠어요?
      vi: Găng tay bị thủng rồi, anh đổi cho tôi đôi mới được không ạ?
      en: There’s a hole in my glove. Could I have a new pair?
  - word: 마스크
    vi: khẩu trang
    en: face mask
    partOfSpeech: noun
    pronunciation: 마스크
    example:
      ko: 먼지가 많은 곳에서는 마스크를 꼭 써야 돼요.
      vi: Ở nơi nhiều bụi, nhất định phải đeo khẩu trang.
      en: You must always wear a mask where there is a lot of dust.
  - word: 작업복
    vi: quần áo lao động
    en: work clothes, overalls
    partOfSpeech: noun
    pronunciation: 자겁뽁
    hanja: 作業服
    hanViet: tác nghiệp phục
    example:
      ko: 작업복이 너무 크면 소매가 기계에 낄 수 있어요.
      vi: Quần áo lao động rộng quá thì tay áo có thể bị cuốn vào máy.
      en: If your overalls are too big, a sleeve can get caught in a machine.
  - word: 착용하다
    vi: mang, đeo, mặc (từ trang trọng)
    en: to wear (formal)
    partOfSpeech: verb
    pronunciation: 차굥하다
    hanja: 着用하다
    hanViet: trước dụng
    example:
      ko: 작업장에서는 반드시 안전화를 착용해야 합니다.
      vi: Trong khu vực làm việc, bắt buộc phải mang giày bảo hộ.
      en: Safety boots must be worn in the work area.
  - word: 미끄럽다
    vi: trơn
    en: to be slippery
    partOfSpeech: adjective
    pronunciation: 미끄럽따
    example:
      ko: 기름을 쏟아서 바닥이 미끄러워요.
      vi: Dầu bị đổ ra nên sàn trơn lắm.
      en: The floor is slippery because some oil was spilt.
  - word: 넘어지다
    vi: ngã, té
    en: to fall over
    partOfSpeech: verb
    pronunciation: 너머지다
    example:
      ko: 호스에 발이 걸려서 넘어졌어요.
      vi: Tôi vấp phải ống nước nên bị ngã.
      en: I caught my foot on the hose and fell over.
  - word: 떨어지다
    vi: rơi, rớt
    en: to fall from a height
    partOfSpeech: verb
    pronunciation: 떠러지다
    example:
      ko: 위에서 물건이 떨어질 수 있으니까 크레인 아래로 지나가지 마세요.
      vi: Đồ có thể rơi từ trên xuống nên đừng đi qua bên dưới cần cẩu.
      en: Things can fall from above, so don’t walk under the crane.
  - word: 전기
    vi: điện
    en: electricity
    partOfSpeech: noun
    pronunciation: 전기
    hanja: 電氣
    hanViet: điện khí
    example:
      ko: 기계를 청소하기 전에 먼저 전기를 차단하세요.
      vi: Hãy ngắt điện trước khi vệ sinh máy.
      en: Cut off the electricity before you clean the machine.
  - word: 감전
    vi: điện giật
    en: electric shock
    partOfSpeech: noun
    pronunciation: 감전
    hanja: 感電
    hanViet: cảm điện
    example:
      ko: 젖은 손으로 플러그를 꽂으면 감전 위험이 있어요.
      vi: Cắm điện khi tay ướt thì có nguy cơ bị điện giật.
      en: You risk an electric shock if you plug something in with wet hands.
  - word: 화상
    vi: vết bỏng
    en: burn, scald
    partOfSpeech: noun
    pronunciation: 화상
    hanja: 火傷
    hanViet: hỏa thương
    example:
      ko: 뜨거운 물에 화상을 입으면 흐르는 시원한 물로 식히세요.
      vi: Nếu bị bỏng nước nóng, hãy làm dịu vết bỏng dưới vòi nước mát.
      en: If you are scalded by hot water, cool the burn under cool running water.
  - word: 구급차
    vi: xe cấp cứu
    en: ambulance
    partOfSpeech: noun
    pronunciation: 구급차
    hanja: 救急車
    hanViet: cứu cấp xa
    example:
      ko: 사람이 쓰러졌어요! 빨리 구급차를 불러 주세요!
      vi: Có người ngất rồi! Mau gọi xe cấp cứu giúp tôi!
      en: Someone has collapsed! Call an ambulance, quickly!
  - word: 신고하다
    vi: báo, trình báo
    en: to report (to the authorities)
    partOfSpeech: verb
    pronunciation: 신고하다
    hanja: 申告하다
    hanViet: thân cáo
    example:
      ko: 불이 나면 안전한 곳으로 나가서 119에 신고하세요.
      vi: Nếu có cháy, hãy ra nơi an toàn rồi gọi báo 119.
      en: If a fire breaks out, get somewhere safe and ring 119 to report it.
  - word: 만지다
    vi: sờ, chạm vào
    en: to touch
    partOfSpeech: verb
    pronunciation: 만지다
    example:
      ko: 돌아가고 있는 기계는 절대 만지면 안 돼요.
      vi: Tuyệt đối không được chạm vào máy đang chạy.
      en: Never touch a machine while it is running.
