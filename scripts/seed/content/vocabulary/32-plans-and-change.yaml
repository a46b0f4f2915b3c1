name:
  vi: Dự định và đổi thay
  en: Plans and change
  ko: 계획과 변화
description:
  vi: Kể xem bạn đã tiến bộ ra sao và nói về ước mơ du học, đi làm phía trước.
  en: Tell how far you have come, and talk about the studies and the work you dream of.
  ko: 그동안 달라진 점과 앞으로 이루고 싶은 꿈을 이야기해 봅시다.
words:
  - word: 꿈
    vi: ước mơ, giấc mơ
    en: dream
    partOfSpeech: noun
    pronunciation: 꿈
    example:
      ko: 고향에 작은 카페를 여는 게 제 꿈이에요.
      vi: Ước mơ của tôi là mở một quán cà phê nhỏ ở quê.
      en: My dream is to open a little café in my home town.
  - word: 미래
    vi: tương lai
    en: future
    partOfSpeech: noun
    pronunciation: 미래
    hanja: 未來
    hanViet: vị lai
    example:
      ko: 아이들의 미래를 위해 매달 저축을 해요.
      vi: Tháng nào tôi cũng để dành tiền vì tương lai của các con.
      en: I save every month for my children’s future.
  - word: 생각
    vi: suy nghĩ, ý nghĩ
    en: thought, idea
    partOfSpeech: noun
    pronunciation: 생각
    example:
      ko: 선배 이야기를 듣고 생각이 바뀌었어요.
      vi: Nghe anh khóa trên nói xong, tôi đã thay đổi suy nghĩ.
      en: My thinking changed after I listened to an older student.
  - word: 경험
    vi: kinh nghiệm, trải nghiệm
    en: experience
    partOfSpeech: noun
    pronunciation: 경험
    hanja: 經驗
    hanViet: kinh nghiệm
    example:
      ko: 식당에서 이 년 동안 일한 경험이 있어요.
      vi: Tôi có kinh nghiệm hai năm làm ở nhà hàng.
      en: I have two years’ experience of working in a restaurant.
  - word: 기회
    vi: cơ hội
    en: chance, opportunity
    partOfSpeech: noun
    pronunciation: 기회
    hanja: 機會
    hanViet: cơ hội
    example:
      ko: 한국 사람하고 이야기할 기회가 별로 없어요.
      vi: Tôi không có nhiều cơ hội nói chuyện với người Hàn.
      en: I don’t get much chance to talk to Koreans.
  - word: 이유
    vi: lý do
    en: reason
    partOfSpeech: noun
    pronunciation: 이유
    hanja: 理由
    hanViet: lý do
    example:
      ko: 우리 학교를 선택한 이유가 뭐예요?
      vi: Lý do em chọn trường chúng tôi là gì?
      en: What was your reason for choosing our school?
  - word: 방법
    vi: cách, phương pháp
    en: way, method
    partOfSpeech: noun
    pronunciation: 방법
    hanja: 方法
    hanViet: phương pháp
    example:
      ko: 단어를 빨리 외우는 방법 좀 가르쳐 주세요.
      vi: Bạn chỉ tôi cách học thuộc từ cho nhanh với.
      en: Please show me a quick way to memorise words.
  - word: 생활
    vi: cuộc sống, sinh hoạt
    en: daily life
    partOfSpeech: noun
    pronunciation: 생활
    hanja: 生活
    hanViet: sinh hoạt
    example:
      ko: 친구가 생겨서 한국 생활이 즐거워졌어요.
      vi: Có bạn rồi nên cuộc sống ở Hàn Quốc vui hẳn lên.
      en: Life in Korea has become more fun now that I have friends.
  - word: 습관
    vi: thói quen
    en: habit
    partOfSpeech: noun
    pronunciation: 습꽌
    hanja: 習慣
    hanViet: tập quán
    falseFriend:
      vi: “Tập quán” là nếp sống của cả cộng đồng, tiếng Hàn nói 관습. 습관 thường là thói quen của một người.
      en: Tập quán is a community’s custom, which is 관습. 습관 is usually one person’s habit.
    example:
      ko: 자기 전에 휴대폰을 보는 습관을 고치고 싶어요.
      vi: Tôi muốn bỏ thói quen xem điện thoại trước khi ngủ.
      en: I want to break the habit of looking at my phone before bed.
  - word: 유학
    vi: du học
    en: studying abroad
    partOfSpeech: noun
    pronunciation: 유학
    hanja: 留學
    hanViet: lưu học
    example:
      ko: 고등학교를 졸업한 후에 한국으로 유학을 가기로 했어요.
      vi: Tôi đã quyết định sang Hàn Quốc du học sau khi tốt nghiệp cấp ba.
      en: I’ve decided to go and study in Korea after I leave school.
  - word: 취직
    vi: xin được việc, có việc làm
    en: getting a job
    partOfSpeech: noun
    pronunciation: 취직
    hanja: 就職
    hanViet: tựu chức
    example:
      ko: 누나가 하이퐁에 있는 한국 회사에 취직을 했어요.
      vi: Chị tôi đã xin được việc ở một công ty Hàn Quốc tại Hải Phòng.
      en: My sister has got a job with a Korean company in Hai Phong.
  - word: 면접
    vi: phỏng vấn (tuyển chọn)
    en: interview (for a job or a place)
    partOfSpeech: noun
    pronunciation: 면접
    hanja: 面接
    hanViet: diện tiếp
    example:
      ko: 내일 면접을 보는데 너무 떨려요.
      vi: Mai tôi đi phỏng vấn mà run quá.
      en: I have an interview tomorrow and I’m so nervous.
  - word: 결정하다
    vi: quyết định
    en: to decide
    partOfSpeech: verb
    pronunciation: 결쩡하다
    hanja: 決定하다
    hanViet: quyết định
    example:
      ko: 부모님과 이야기해 본 후에 결정할게요.
      vi: Tôi sẽ quyết định sau khi bàn với bố mẹ.
      en: I’ll decide after I’ve talked to my parents.
  - word: 노력하다
    vi: cố gắng, nỗ lực
    en: to make an effort
    partOfSpeech: verb
    pronunciation: 노려카다
    hanja: 努力하다
    hanViet: nỗ lực
    example:
      ko: 수업 시간에는 한국어만 쓰려고 노력해요.
      vi: Trong giờ học tôi cố gắng chỉ dùng tiếng Hàn.
      en: I make an effort to use only Korean in class.
  - word: 합격하다
    vi: đỗ, trúng tuyển
    en: to pass (an exam)
    partOfSpeech: verb
    pronunciation: 합껴카다
    hanja: 合格하다
    hanViet: hợp cách
    example:
      ko: 시험에 합격하면 제일 먼저 엄마한테 전화할 거예요.
      vi: Nếu thi đỗ, tôi sẽ gọi cho mẹ đầu tiên.
      en: If I pass the exam, my mum is the first person I’ll ring.
  - word: 성공하다
    vi: thành công
    en: to succeed
    partOfSpeech: verb
    pronunciation: 성공하다
    hanja: 成功하다
    hanViet: thành công
    example:
      ko: 두 번 실패했지만 세 번째에는 성공했어요.
      vi: Tôi thất bại hai lần nhưng đến lần thứ ba thì thành công.
      en: I failed twice, but succeeded the third time.
  - word: 되다
    vi: trở thành
    en: to become
    partOfSpeech: verb
    pronunciation: 되다
    example:
      ko: 저는 나중에 통역사가 되고 싶어요.
      vi: Sau này tôi muốn trở thành phiên dịch viên.
      en: I want to become an interpreter one day.
  - word: 변하다
    vi: thay đổi, khác đi
    en: to change
    partOfSpeech: verb
    pronunciation: 변하다
    hanja: 變하다
    hanViet: biến
    example:
      ko: 오 년 만에 고향에 갔는데 많이 변했어요.
      vi: Sau năm năm tôi mới về quê, quê đã thay đổi nhiều.
      en: I went home after five years away, and it had changed a lot.
  - word: 늘다
    vi: tăng lên, tiến bộ
    en: to increase, to improve
    partOfSpeech: verb
    pronunciation: 늘다
    example:
      ko: 아르바이트를 시작한 후에 한국어가 많이 늘었어요.
      vi: Từ khi đi làm thêm, tiếng Hàn của tôi tiến bộ nhiều.
      en: My Korean has improved a lot since I started a part-time job.
  - word: 기억하다
    vi: nhớ, ghi nhớ
    en: to remember
    partOfSpeech: verb
    pronunciation: 기어카다
    hanja: 記憶하다
    hanViet: ký ức
    example:
      ko: 한국에 처음 온 날을 아직도 기억해요.
      vi: Tôi vẫn còn nhớ ngày đầu tiên đến Hàn Quốc.
      en: I still remember the day I first came to Korea.
  - word: 잊다
    vi: quên
    en: to forget
    partOfSpeech: verb
    pronunciation: 읻따
    example:
      ko: 시험 날에는 잊지 말고 신분증을 가져오세요.
      vi: Hôm thi bạn đừng quên mang giấy tờ tùy thân nhé.
      en: Don’t forget to bring your ID on the day of the exam.
  - word: 중요하다
    vi: quan trọng
    en: to be important
    partOfSpeech: adjective
    pronunciation: 중요하다
    hanja: 重要하다
    hanViet: trọng yếu
    example:
      ko: 외국어는 매일 조금씩 연습하는 게 중요해요.
      vi: Học ngoại ngữ, quan trọng là mỗi ngày luyện một chút.
      en: With a foreign language, it’s important to practise a little every day.
  - word: 익숙하다
    vi: quen, quen thuộc
    en: to be used to
    partOfSpeech: adjective
    pronunciation: 익쑤카다
    example:
      ko: 아직 추운 날씨에 익숙하지 않아요.
      vi: Tôi vẫn chưa quen với thời tiết lạnh.
      en: I’m not used to the cold weather yet.
  - word: 돕다
    vi: giúp đỡ
    en: to help
    partOfSpeech: verb
    pronunciation: 돕따
    example:
      ko: 방학에는 부모님 가게 일을 도와요.
      vi: Vào kỳ nghỉ, tôi phụ giúp bố mẹ ở cửa hàng.
      en: In the holidays I help in my parents’ shop.
