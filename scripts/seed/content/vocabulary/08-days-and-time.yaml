name:
  vi: Ngày và giờ
  en: Days and time
  ko: 요일과 시간
description:
  vi: Nắm các buổi trong ngày, các thứ trong tuần để hẹn gặp ai cũng không nhầm.
  en: Learn the parts of the day and the days of the week, and never mix up an appointment.
  ko: 하루의 때와 요일을 익혀서 약속을 정확하게 잡아 보세요.
words:
  - word: 오늘
    vi: hôm nay
    en: today
    partOfSpeech: noun
    pronunciation: 오늘
    example:
      ko: 오늘이 무슨 요일이에요?
      vi: Hôm nay là thứ mấy?
      en: What day is it today?
  - word: 어제
    vi: hôm qua
    en: yesterday
    partOfSpeech: noun
    pronunciation: 어제
    example:
      ko: 어제 왜 학교에 안 왔어요?
      vi: Sao hôm qua bạn không đến trường?
      en: Why didn’t you come to school yesterday?
  - word: 내일
    vi: ngày mai
    en: tomorrow
    partOfSpeech: noun
    pronunciation: 내일
    hanja: 來日
    hanViet: lai nhật
    example:
      ko: 내일부터 방학이에요.
      vi: Từ ngày mai là bắt đầu kỳ nghỉ.
      en: The school holidays start tomorrow.
  - word: 지금
    vi: bây giờ
    en: now
    partOfSpeech: noun
    pronunciation: 지금
    hanja: 只今
    hanViet: chỉ kim
    example:
      ko: 베트남은 지금 몇 시예요?
      vi: Ở Việt Nam bây giờ là mấy giờ?
      en: What time is it in Vietnam now?
  - word: 아침
    vi: sáng sớm, bữa sáng
    en: early morning, breakfast
    partOfSpeech: noun
    pronunciation: 아침
    example:
      ko: 오늘은 늦게 일어났어요. 그래서 아침을 안 먹었어요.
      vi: Hôm nay tôi dậy muộn nên không ăn sáng.
      en: I got up late today, so I didn’t have breakfast.
  - word: 점심
    vi: buổi trưa, bữa trưa
    en: lunch, lunchtime
    partOfSpeech: noun
    pronunciation: 점심
    hanja: 點心
    hanViet: điểm tâm
    falseFriend:
      vi: “Điểm tâm” trong tiếng Việt là bữa sáng; 점심 lại là bữa trưa. Bữa sáng là 아침.
      en: In Vietnamese, điểm tâm is breakfast; 점심 is lunch. Breakfast is 아침.
    example:
      ko: 민 씨, 점심 먹었어요?
      vi: Minh ăn trưa chưa?
      en: Have you had lunch, Minh?
  - word: 저녁
    vi: buổi tối, bữa tối
    en: evening, dinner
    partOfSpeech: noun
    pronunciation: 저녁
    example:
      ko: 저는 저녁에 가족하고 영상 통화를 해요.
      vi: Buổi tối tôi gọi video cho gia đình.
      en: In the evening I have a video call with my family.
  - word: 밤
    vi: đêm
    en: night
    partOfSpeech: noun
    pronunciation: 밤
    example:
      ko: 저는 밤에는 커피를 안 마셔요.
      vi: Ban đêm thì tôi không uống cà phê.
      en: I don’t drink coffee at night.
  - word: 오전
    vi: buổi sáng (trước 12 giờ)
    en: morning, a.m.
    partOfSpeech: noun
    pronunciation: 오전
    hanja: 午前
    hanViet: ngọ tiền
    example:
      ko: 비행기는 오전 열 시에 출발해요.
      vi: Máy bay khởi hành lúc mười giờ sáng.
      en: The plane leaves at ten in the morning.
  - word: 오후
    vi: buổi chiều
    en: afternoon, p.m.
    partOfSpeech: noun
    pronunciation: 오후
    hanja: 午後
    hanViet: ngọ hậu
    example:
      ko: 수업은 오전에 끝나요. 오후에는 아르바이트를 해요.
      vi: Giờ học kết thúc trong buổi sáng. Buổi chiều tôi đi làm thêm.
      en: Classes finish in the morning. In the afternoon I work part-time.
  - word: 시간
    vi: thời gian, tiếng đồng hồ
    en: time, hour
    partOfSpeech: noun
    pronunciation: 시간
    hanja: 時間
    hanViet: thời gian
    example:
      ko: 수진 씨, 내일 시간 있어요?
      vi: Sujin ơi, mai bạn có thời gian không?
      en: Have you got time tomorrow, Sujin?
  - word: 분
    vi: phút
    en: minute
    partOfSpeech: counter
    pronunciation: 분
    hanja: 分
    hanViet: phân
    falseFriend:
      vi: “Phân” trong tiếng Việt là đơn vị đo chiều dài hoặc cân vàng; 분 đứng sau con số chỉ thời gian là phút.
      en: As a unit in Vietnamese, phân measures length or gold; 분 counts minutes.
    example:
      ko: 정류장에서 버스를 이십 분 기다렸어요.
      vi: Tôi đã đợi xe buýt hai mươi phút ở trạm.
      en: I waited twenty minutes at the stop for the bus.
  - word: 주말
    vi: cuối tuần
    en: weekend
    partOfSpeech: noun
    pronunciation: 주말
    hanja: 週末
    hanViet: chu mạt
    example:
      ko: 주말 잘 보냈어요?
      vi: Cuối tuần của bạn vui chứ?
      en: Did you have a good weekend?
  - word: 월요일
    vi: thứ Hai
    en: Monday
    partOfSpeech: noun
    pronunciation: 워료일
    hanja: 月曜日
    hanViet: nguyệt diệu nhật
    example:
      ko: 이 도서관은 월요일에 문을 안 열어요.
      vi: Thư viện này không mở cửa vào thứ Hai.
      en: This library doesn’t open on Mondays.
  - word: 화요일
    vi: thứ Ba
    en: Tuesday
    partOfSpeech: noun
    pronunciation: 화요일
    hanja: 火曜日
    hanViet: hỏa diệu nhật
    example:
      ko: 다음 주 화요일에 시험이 있어요.
      vi: Thứ Ba tuần sau có bài thi.
      en: There’s an exam on Tuesday next week.
  - word: 수요일
    vi: thứ Tư
    en: Wednesday
    partOfSpeech: noun
    pronunciation: 수요일
    hanja: 水曜日
    hanViet: thủy diệu nhật
    example:
      ko: 수요일마다 태권도를 배워요.
      vi: Thứ Tư nào tôi cũng học taekwondo.
      en: I have a taekwondo lesson every Wednesday.
  - word: 목요일
    vi: thứ Năm
    en: Thursday
    partOfSpeech: noun
    pronunciation: 모교일
    hanja: 木曜日
    hanViet: mộc diệu nhật
    example:
      ko: 숙제는 목요일까지예요.
      vi: Hạn nộp bài tập là thứ Năm.
      en: The homework is due by Thursday.
  - word: 금요일
    vi: thứ Sáu
    en: Friday
    partOfSpeech: noun
    pronunciation: 그묘일
    hanja: 金曜日
    hanViet: kim diệu nhật
    example:
      ko: 금요일 저녁에는 식당에 사람이 많아요.
      vi: Tối thứ Sáu, các quán ăn rất đông.
      en: Restaurants are busy on Friday evenings.
  - word: 토요일
    vi: thứ Bảy
    en: Saturday
    partOfSpeech: noun
    pronunciation: 토요일
    hanja: 土曜日
    hanViet: thổ diệu nhật
    example:
      ko: 남 씨 회사는 토요일에도 일해요?
      vi: Công ty anh Nam làm cả thứ Bảy à?
      en: Does your company work on Saturdays too, Nam?
  - word: 일요일
    vi: Chủ nhật
    en: Sunday
    partOfSpeech: noun
    pronunciation: 이료일
    hanja: 日曜日
    hanViet: nhật diệu nhật
    example:
      ko: 지난 일요일에는 열한 시까지 잤어요.
      vi: Chủ nhật vừa rồi tôi ngủ đến tận mười một giờ.
      en: Last Sunday I slept until eleven.
  - word: 올해
    vi: năm nay
    en: this year
    partOfSpeech: noun
    pronunciation: 올해
    example:
      ko: 올해는 설날에 고향에 안 갔어요.
      vi: Tết năm nay tôi không về quê.
      en: I didn’t go home for Lunar New Year this year.
  - word: 작년
    vi: năm ngoái
    en: last year
    partOfSpeech: noun
    pronunciation: 장년
    hanja: 昨年
    hanViet: tạc niên
    example:
      ko: 우리 언니는 작년에 결혼했어요.
      vi: Chị tôi lấy chồng năm ngoái.
      en: My older sister got married last year.
  - word: 내년
    vi: năm sau, sang năm
    en: next year
    partOfSpeech: noun
    pronunciation: 내년
    hanja: 來年
    hanViet: lai niên
    example:
      ko: 호아 씨는 내년에 대학교를 졸업해요.
      vi: Sang năm Hoa tốt nghiệp đại học.
      en: Hoa graduates from university next year.
  - word: 언제
    vi: khi nào, bao giờ
    en: when
    partOfSpeech: pronoun
    pronunciation: 언제
    example:
      ko: 휴가가 언제부터예요?
      vi: Bạn nghỉ phép từ khi nào?
      en: When does your leave start?
