name:
  vi: Điện thoại và Internet
  en: Phone and internet
  ko: 전화와 인터넷
description:
  vi: Gọi điện, nhắn tin, gửi lời nhắn và xoay xở khi máy bị hỏng.
  en: Make a call, send a text, leave a message and cope when your phone breaks.
  ko: 전화와 문자로 연락하고 기기가 고장 났을 때 도움을 청해 보세요.
words:
  - word: 전화
    vi: điện thoại, cuộc gọi
    en: telephone, phone call
    partOfSpeech: noun
    pronunciation: 전화
    hanja: 電話
    hanViet: điện thoại
    example:
      ko: 아까는 일하고 있어서 전화를 못 받았어요.
      vi: Lúc nãy đang làm việc nên tôi không nghe điện thoại được.
      en: I was working earlier, so I could not take your call.
  - word: 여보세요
    vi: a lô
    en: hello (on the phone)
    partOfSpeech: interjection
    pronunciation: 여보세요
    example:
      ko: 여보세요, 준호 씨 휴대폰 맞아요?
      vi: A lô, có phải số di động của anh Junho không ạ?
      en: Hello, is this Junho's mobile?
  - word: 전화번호
    vi: số điện thoại
    en: phone number
    partOfSpeech: noun
    pronunciation: 전화번호
    hanja: 電話番號
    hanViet: điện thoại phiên hiệu
    example:
      ko: 전화번호가 바뀌면 회사에도 알려 주세요.
      vi: Nếu đổi số điện thoại, bạn nhớ báo cho cả công ty nhé.
      en: If your phone number changes, please tell the company too.
  - word: 문자
    vi: tin nhắn SMS
    en: text message
    partOfSpeech: noun
    pronunciation: 문짜
    hanja: 文字
    hanViet: văn tự
    falseFriend:
      vi: “Văn tự” là chữ viết hoặc giấy tờ mua bán. 문자 cũng có nghĩa là chữ viết, nhưng trong đời sống thường chỉ tin nhắn điện thoại.
      en: In Vietnamese, văn tự is a script or a deed of sale. 문자 can mean a script too, but in daily life it is usually a text message.
    example:
      ko: 식당 주소는 문자로 보내 줄게요.
      vi: Địa chỉ quán ăn tôi sẽ nhắn tin cho bạn.
      en: I will send you the restaurant's address by text.
  - word: 메시지
    vi: lời nhắn
    en: message
    partOfSpeech: noun
    pronunciation: 메시지
    example:
      ko: 제가 전화를 안 받으면 메시지를 남겨 주세요.
      vi: Nếu tôi không nghe máy thì bạn để lại lời nhắn nhé.
      en: If I do not answer, please leave a message.
  - word: 이메일
    vi: thư điện tử
    en: email
    partOfSpeech: noun
    pronunciation: 이메일
    example:
      ko: 서류는 금요일까지 이메일로 보내시면 됩니다.
      vi: Anh gửi hồ sơ qua thư điện tử chậm nhất vào thứ Sáu là được ạ.
      en: You can send the documents by email, by Friday.
  - word: 인터넷
    vi: mạng Internet
    en: the internet
    partOfSpeech: noun
    pronunciation: 인터넷
    example:
      ko: 기숙사는 밤마다 인터넷이 느려요.
      vi: Ở ký túc xá, đêm nào mạng cũng chậm.
      en: The internet in the dormitory is slow every night.
  - word: 홈페이지
    vi: trang web
    en: website
    partOfSpeech: noun
    pronunciation: 홈페이지
    example:
      ko: 시험 결과는 학교 홈페이지에서 확인하세요.
      vi: Bạn hãy xem kết quả thi trên trang web của trường.
      en: Check your exam results on the school's website.
  - word: 노트북
    vi: máy tính xách tay
    en: laptop
    partOfSpeech: noun
    pronunciation: 노트북
    example:
      ko: 매일 들고 다녀야 돼서 가벼운 노트북을 샀어요.
      vi: Vì ngày nào cũng phải mang theo nên tôi mua máy tính xách tay loại nhẹ.
      en: I have to carry it every day, so I bought a light laptop.
  - word: 화면
    vi: màn hình
    en: screen
    partOfSpeech: noun
    pronunciation: 화면
    hanja: 畫面
    hanViet: họa diện
    example:
      ko: 휴대폰을 떨어뜨려서 화면이 깨졌어요.
      vi: Tôi đánh rơi điện thoại nên màn hình bị vỡ.
      en: I dropped my phone and the screen cracked.
  - word: 연락하다
    vi: liên lạc
    en: to get in touch
    partOfSpeech: verb
    pronunciation: 열라카다
    hanja: 連絡하다
    hanViet: liên lạc
    example:
      ko: 하노이에 도착하면 바로 연락할게요.
      vi: Đến Hà Nội là tôi sẽ liên lạc ngay.
      en: I will get in touch as soon as I reach Hanoi.
  - word: 통화하다
    vi: nói chuyện điện thoại
    en: to talk on the phone
    partOfSpeech: verb
    pronunciation: 통화하다
    hanja: 通話하다
    hanViet: thông thoại
    example:
      ko: 자기 전에 엄마하고 삼십 분쯤 통화해요.
      vi: Trước khi ngủ, tôi nói chuyện điện thoại với mẹ khoảng ba mươi phút.
      en: Before bed I talk to my mum on the phone for about half an hour.
  - word: 걸다
    vi: gọi (điện)
    en: to make (a call)
    partOfSpeech: verb
    pronunciation: 걸다
    example:
      ko: 죄송합니다. 제가 전화를 잘못 걸었네요.
      vi: Xin lỗi ạ. Tôi gọi nhầm số mất rồi.
      en: I am sorry, I have called the wrong number.
  - word: 끊다
    vi: cúp (máy), ngắt
    en: to hang up, to cut off
    partOfSpeech: verb
    pronunciation: 끈타
    example:
      ko: 버스가 와서 이만 끊을게요.
      vi: Xe buýt đến rồi, tôi cúp máy đây.
      en: My bus is here, so I will hang up now.
  - word: 누르다
    vi: bấm, nhấn
    en: to press
    partOfSpeech: verb
    pronunciation: 누르다
    example:
      ko: 이 버튼을 길게 누르면 전원이 꺼져요.
      vi: Nhấn giữ nút này thì máy sẽ tắt nguồn.
      en: If you press and hold this button, the power goes off.
  - word: 검색하다
    vi: tìm kiếm (trên mạng)
    en: to search (online)
    partOfSpeech: verb
    pronunciation: 검새카다
    hanja: 檢索하다
    hanViet: kiểm sách
    example:
      ko: 근처에 약국이 있는지 검색해 볼게요.
      vi: Để tôi tìm trên mạng xem gần đây có hiệu thuốc không.
      en: I will search to see if there is a pharmacy nearby.
  - word: 충전하다
    vi: sạc (pin)
    en: to charge (a battery)
    partOfSpeech: verb
    pronunciation: 충전하다
    hanja: 充電하다
    hanViet: sung điện
    example:
      ko: 나가기 전에 휴대폰을 충전해야 돼요.
      vi: Trước khi ra ngoài, tôi phải sạc điện thoại.
      en: I have to charge my phone before I go out.
  - word: 답장
    vi: thư, tin nhắn trả lời
    en: written reply
    partOfSpeech: noun
    pronunciation: 답짱
    hanja: 答狀
    hanViet: đáp trạng
    example:
      ko: 답장이 늦어서 미안해요. 이제 봤어요.
      vi: Xin lỗi vì trả lời muộn. Giờ tôi mới xem tin.
      en: Sorry for the late reply. I have only just seen this.
  - word: 소식
    vi: tin tức (về ai đó)
    en: news (of someone)
    partOfSpeech: noun
    pronunciation: 소식
    hanja: 消息
    hanViet: tiêu tức
    example:
      ko: 호아 씨한테서 좋은 소식을 들었어요.
      vi: Tôi vừa nghe được tin vui từ Hoa.
      en: I have had some good news from Hoa.
  - word: 소리
    vi: âm thanh, tiếng
    en: sound
    partOfSpeech: noun
    pronunciation: 소리
    example:
      ko: 얼굴은 보이지만 소리가 안 들려요.
      vi: Tôi thấy mặt bạn nhưng không nghe thấy tiếng.
      en: I can see your face, but there is no sound.
  - word: 고장
    vi: sự hỏng hóc
    en: breakdown, fault
    partOfSpeech: noun
    pronunciation: 고장
    hanja: 故障
    hanViet: cố chướng
    example:
      ko: 컴퓨터가 고장이 나서 숙제를 휴대폰으로 했어요.
      vi: Máy tính bị hỏng nên tôi làm bài tập bằng điện thoại.
      en: My computer broke down, so I did my homework on my phone.
  - word: 고치다
    vi: sửa
    en: to repair
    partOfSpeech: verb
    pronunciation: 고치다
    example:
      ko: 이 노트북을 내일까지 고쳐 주시겠어요?
      vi: Anh sửa giúp tôi cái máy tính này, ngày mai xong được không ạ?
      en: Could you repair this laptop by tomorrow?
  - word: 잠깐
    vi: một lát
    en: for a moment
    partOfSpeech: adverb
    pronunciation: 잠깐
    example:
      ko: 지금 잠깐 통화 괜찮아요?
      vi: Bây giờ bạn nói chuyện điện thoại một lát được không?
      en: Can you talk for a moment now?
  - word: 전하다
    vi: chuyển lời, nhắn lại
    en: to pass on
    partOfSpeech: verb
    pronunciation: 전하다
    hanja: 傳하다
    hanViet: truyền
    example:
      ko: 지영 씨한테 제 안부를 전해 주세요.
      vi: Bạn chuyển lời hỏi thăm của tôi đến Jiyoung nhé.
      en: Please pass on my regards to Jiyoung.
