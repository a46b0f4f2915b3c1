name:
  vi: Ngân hàng và bưu điện
  en: Bank and post office
  ko: 은행과 우체국
description:
  vi: Tự mình mở tài khoản, chuyển tiền và gửi quà về nhà.
  en: Open an account, transfer money and send a parcel home on your own.
  ko: 계좌를 만들고 고향에 돈과 소포를 보내는 일을 스스로 해 보세요.
words:
  - word: 편지
    vi: lá thư
    en: letter
    partOfSpeech: noun
    pronunciation: 편지
    hanja: 便紙
    hanViet: tiện chỉ
    example:
      ko: 선생님께 한국어로 편지를 썼어요.
      vi: Tôi đã viết thư cho cô giáo bằng tiếng Hàn.
      en: I wrote my teacher a letter in Korean.
  - word: 소포
    vi: bưu kiện
    en: parcel
    partOfSpeech: noun
    pronunciation: 소포
    hanja: 小包
    hanViet: tiểu bao
    example:
      ko: 소포를 저울 위에 올려 주세요.
      vi: Anh đặt bưu kiện lên cân giúp tôi.
      en: Please put the parcel on the scales.
  - word: 우표
    vi: con tem
    en: postage stamp
    partOfSpeech: noun
    pronunciation: 우표
    hanja: 郵票
    hanViet: bưu phiếu
    falseFriend:
      vi: “Bưu phiếu” là phiếu chuyển tiền qua bưu điện; 우표 là con tem dán trên thư.
      en: In Vietnamese, bưu phiếu is a postal money order; 우표 is a postage stamp.
    example:
      ko: 우표는 여기에 붙이면 돼요?
      vi: Tem thì dán vào đây là được ạ?
      en: Do I just stick the stamp here?
  - word: 봉투
    vi: phong bì, túi
    en: envelope, bag
    partOfSpeech: noun
    pronunciation: 봉투
    hanja: 封套
    hanViet: phong sáo
    example:
      ko: 돈은 봉투에 넣어 드릴까요?
      vi: Tôi cho tiền vào phong bì cho chị nhé?
      en: Shall I put the money in an envelope for you?
  - word: 주소
    vi: địa chỉ
    en: address
    partOfSpeech: noun
    pronunciation: 주소
    hanja: 住所
    hanViet: trú sở
    example:
      ko: 이사하면 새 주소를 알려 줄게요.
      vi: Chuyển nhà xong tôi sẽ báo địa chỉ mới cho bạn.
      en: I will give you my new address when I move.
  - word: 택배
    vi: hàng chuyển phát tận nhà
    en: courier delivery
    partOfSpeech: noun
    pronunciation: 택빼
    hanja: 宅配
    hanViet: trạch phối
    example:
      ko: 집에 사람이 없으면 택배는 문 앞에 놓아 주세요.
      vi: Nếu nhà không có ai thì anh để hàng trước cửa giúp tôi.
      en: If nobody is in, please leave the delivery at the door.
  - word: 보내다
    vi: gửi
    en: to send
    partOfSpeech: verb
    pronunciation: 보내다
    example:
      ko: 동생한테 생일 선물을 보냈어요.
      vi: Tôi đã gửi quà sinh nhật cho em.
      en: I sent my younger sister a birthday present.
  - word: 부치다
    vi: gửi qua bưu điện
    en: to post
    partOfSpeech: verb
    pronunciation: 부치다
    example:
      ko: 이 상자를 배로 부치면 얼마나 걸려요?
      vi: Nếu gửi thùng này bằng đường biển thì mất bao lâu ạ?
      en: How long will it take if I post this box by sea?
  - word: 통장
    vi: sổ ngân hàng
    en: bank book
    partOfSpeech: noun
    pronunciation: 통장
    hanja: 通帳
    hanViet: thông trướng
    example:
      ko: 첫 월급을 받기 전에 통장을 만들어야 돼요.
      vi: Trước khi nhận tháng lương đầu, tôi phải làm sổ ngân hàng.
      en: I have to get a bank book before my first pay comes.
  - word: 계좌
    vi: tài khoản ngân hàng
    en: bank account
    partOfSpeech: noun
    pronunciation: 계좌
    hanja: 計座
    hanViet: kế tọa
    example:
      ko: 밥값은 민수 씨 계좌로 보낼게요.
      vi: Tiền ăn tôi sẽ chuyển vào tài khoản của anh nhé, anh Minsu.
      en: I will send the money for the meal to your account, Minsu.
  - word: 비밀번호
    vi: mật khẩu, mã PIN
    en: password, PIN
    partOfSpeech: noun
    pronunciation: 비밀번호
    hanja: 秘密番號
    hanViet: bí mật phiên hiệu
    example:
      ko: 비밀번호는 아무한테도 말하지 마세요.
      vi: Đừng nói mật khẩu cho bất kỳ ai.
      en: Do not tell anyone your PIN.
  - word: 송금
    vi: việc chuyển tiền
    en: money transfer
    partOfSpeech: noun
    pronunciation: 송금
    hanja: 送金
    hanViet: tống kim
    example:
      ko: 베트남으로 송금을 하러 왔어요.
      vi: Tôi đến để chuyển tiền về Việt Nam.
      en: I have come to make a money transfer to Vietnam.
  - word: 환전
    vi: việc đổi ngoại tệ
    en: currency exchange
    partOfSpeech: noun
    pronunciation: 환전
    hanja: 換錢
    hanViet: hoán tiền
    example:
      ko: 공항에 가기 전에 은행에서 환전을 했어요.
      vi: Trước khi ra sân bay, tôi đã đổi tiền ở ngân hàng.
      en: I changed money at the bank before going to the airport.
  - word: 저축
    vi: việc tiết kiệm tiền
    en: saving money
    partOfSpeech: noun
    pronunciation: 저축
    hanja: 貯蓄
    hanViet: trữ súc
    example:
      ko: 고향에 가게를 열려고 매달 저축을 해요.
      vi: Tháng nào tôi cũng tiết kiệm tiền để mở cửa hàng ở quê.
      en: I save every month so that I can open a shop in my home town.
  - word: 신분증
    vi: giấy tờ tùy thân
    en: ID card
    partOfSpeech: noun
    pronunciation: 신분쯩
    hanja: 身分證
    hanViet: thân phận chứng
    example:
      ko: 먼저 신분증 좀 보여 주시겠어요?
      vi: Trước tiên, chị cho tôi xem giấy tờ tùy thân được không ạ?
      en: May I see your ID first?
  - word: 서류
    vi: hồ sơ, văn bản
    en: documents, paperwork
    partOfSpeech: noun
    pronunciation: 서류
    hanja: 書類
    hanViet: thư loại
    example:
      ko: 이 서류는 제가 사장님께 드릴게요.
      vi: Hồ sơ này để tôi đưa cho giám đốc.
      en: I will give these documents to the boss.
  - word: 신청하다
    vi: đăng ký, nộp đơn xin
    en: to apply for
    partOfSpeech: verb
    pronunciation: 신청하다
    hanja: 申請하다
    hanViet: thân thỉnh
    example:
      ko: 체크 카드도 같이 신청하고 싶어요.
      vi: Tôi muốn đăng ký luôn cả thẻ ghi nợ.
      en: I would like to apply for a debit card as well.
  - word: 서명
    vi: chữ ký
    en: signature
    partOfSpeech: noun
    pronunciation: 서명
    hanja: 署名
    hanViet: thự danh
    example:
      ko: 서명을 하기 전에 내용을 잘 읽어 보세요.
      vi: Trước khi ký tên, bạn hãy đọc kỹ nội dung.
      en: Read it carefully before you add your signature.
  - word: 번호
    vi: số, số thứ tự
    en: number
    partOfSpeech: noun
    pronunciation: 번호
    hanja: 番號
    hanViet: phiên hiệu
    falseFriend:
      vi: “Phiên hiệu” là tên bằng số của một đơn vị quân đội; 번호 dùng cho mọi thứ được đánh số, như phòng, ghế, điện thoại.
      en: In Vietnamese, phiên hiệu is the number of a military unit; 번호 is the number of anything, such as a room, a seat or a phone.
    example:
      ko: 번호를 부르면 창구로 오세요.
      vi: Khi được gọi số, mời anh đến quầy.
      en: Come to the counter when your number is called.
  - word: 빌리다
    vi: mượn, vay
    en: to borrow
    partOfSpeech: verb
    pronunciation: 빌리다
    example:
      ko: 지갑을 안 가져와서 친구한테 만 원을 빌렸어요.
      vi: Không mang ví nên tôi đã vay bạn mười nghìn won.
      en: I had not brought my wallet, so I borrowed ten thousand won from a friend.
  - word: 내다
    vi: nộp, trả (tiền)
    en: to pay, to hand in
    partOfSpeech: verb
    pronunciation: 내다
    example:
      ko: 전기 요금은 언제까지 내야 돼요?
      vi: Tiền điện phải nộp trước ngày nào ạ?
      en: When do I have to pay the electricity bill by?
  - word: 필요하다
    vi: cần, cần thiết
    en: to be needed
    partOfSpeech: adjective
    pronunciation: 피료하다
    hanja: 必要하다
    hanViet: tất yếu
    falseFriend:
      vi: “Tất yếu” là nhất định phải xảy ra; 필요하다 chỉ có nghĩa là cần.
      en: In Vietnamese, tất yếu means inevitable; 필요하다 simply means to be needed.
    example:
      ko: 영수증이 필요하면 말씀해 주세요.
      vi: Nếu cần hóa đơn thì anh cứ nói nhé.
      en: Tell me if you need a receipt.
  - word: 확인하다
    vi: kiểm tra, xác nhận
    en: to check, to confirm
    partOfSpeech: verb
    pronunciation: 화긴하다
    hanja: 確認하다
    hanViet: xác nhận
    example:
      ko: 돈을 보내기 전에 이름을 다시 확인하세요.
      vi: Trước khi gửi tiền, bạn hãy kiểm tra lại tên.
      en: Check the name again before you send the money.
  - word: 대사관
    vi: đại sứ quán
    en: embassy
    partOfSpeech: noun
    pronunciation: 대사관
    hanja: 大使館
    hanViet: đại sứ quán
    example:
      ko: 여권을 잃어버려서 대사관에 다녀왔어요.
      vi: Tôi bị mất hộ chiếu nên vừa lên đại sứ quán về.
      en: I lost my passport, so I have been to the embassy.
