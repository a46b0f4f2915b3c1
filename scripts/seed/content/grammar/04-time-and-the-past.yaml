name:
  vi: Thời gian và quá khứ
  en: Time and the past
  ko: 시간과 과거
description:
  vi: Nói việc diễn ra lúc nào, kéo dài đến bao giờ, bạn đã làm gì và không làm gì.
  en: Say when things happen, how long they last, and what you did or did not do.
  ko: 일이 언제 있는지, 무엇을 했고 무엇을 안 했는지 말합니다.
points:
  - title: 에 (시간)
    pattern: N에
    meaning:
      vi: “Vào”, “lúc”. Chỉ thời điểm diễn ra sự việc.
      en: “At”, “on” or “in”, for the time when something happens.
    usage:
      vi: |
        Gắn 에 sau giờ, buổi, thứ, ngày, tháng, năm. Không dùng với 오늘, 어제, 내일, 지금, 매일, cũng như ta không nói “lúc hôm nay”.
        Thời gian xếp từ lớn đến nhỏ, ngược với “ba giờ chiều thứ Bảy”, và chỉ từ cuối cùng mang 에: 토요일 오후 세 시에.
      en: |
        One particle does for “at three”, “on Monday” and “in May”. As in English, today, yesterday, tomorrow, now and every day take nothing: 오늘, 어제, 내일, 지금, 매일.
        Go from the largest unit to the smallest and put 에 on the last only: 토요일 오후 세 시에.
    mistake:
      vi: 'Thêm 에 vào mọi từ chỉ thời gian: ✗ 내일에 만나요 → 내일 만나요.'
      en: 'Adding it to every time word: ✗ 내일에 만나요 → 내일 만나요.'
    examples:
      - ko: 저는 일곱 시[에] 일어나요.
        vi: Tôi dậy lúc bảy giờ.
        en: I get up at seven.
        accepted:
          - 일곱 시에 저는 일어나요.
      - ko: 토요일[에] 시간이 있어요?
        vi: Thứ Bảy bạn có rảnh không?
        en: Are you free on Saturday?
        accepted:
          - 에는
          - 은
      - ko: 동생은 내년[에] 한국에 와요.
        vi: Sang năm em tôi sang Hàn Quốc.
        en: My younger sister is coming to Korea next year.
        accepted:
          - 내년에 동생은 한국에 와요.
          - 동생은 한국에 내년에 와요.
      - ko: 내일 오후[에] 은행에 가요.
        vi: Chiều mai tôi đi ngân hàng.
        en: I am going to the bank tomorrow afternoon.
        accepted:
          - 에는
          - 은행에 내일 오후에 가요.
  - title: 부터/까지
    meaning:
      vi: 부터 là “từ”, 까지 là “đến”. Chỉ lúc bắt đầu và lúc kết thúc.
      en: '부터 is “from” and 까지 is “until”: the start and end of a stretch of time.'
    usage:
      vi: |
        Cả hai đứng sau danh từ, ngược với “từ… đến…”: 월요일부터 금요일까지. Mỗi từ cũng có thể dùng riêng.
        Tiếng Việt dùng “từ” cho cả thời gian lẫn nơi chốn. Trong tiếng Hàn, điểm xuất phát là nơi chốn thì thường dùng 에서: 집에서 학교까지.
      en: |
        Each follows its noun: 월요일부터 금요일까지. Either can be used alone.
        까지 covers both “until Friday” and “by Friday”, and includes the day named. For “from” a place, 에서 is usual: 집에서 학교까지.
    mistake:
      vi: 'Dùng thêm 에 sau giờ: ✗ 아홉 시에부터 일해요 → 아홉 시부터 일해요.'
      en: 'Keeping the 에 of time: ✗ 아홉 시에부터 일해요 → 아홉 시부터 일해요.'
    examples:
      - ko: 수업은 아홉 시[부터] 한 시까지예요.
        vi: Giờ học kéo dài từ chín giờ đến một giờ.
        en: The class is from nine until one.
        accepted:
          - 에서
      - ko: 투안 씨는 월요일부터 금요일[까지] 일해요.
        vi: Anh Tuấn làm việc từ thứ Hai đến thứ Sáu.
        en: Tuấn works from Monday to Friday.
        accepted:
          - 월요일부터 금요일까지 투안 씨는 일해요.
      - ko: 내일[부터] 한국어를 배워요.
        vi: Từ ngày mai tôi học tiếng Hàn.
        en: I am learning Korean from tomorrow.
        accepted:
          - 한국어를 내일부터 배워요.
      - ko: 도서관은 몇 시[까지] 해요?
        vi: Thư viện mở cửa đến mấy giờ?
        en: Until what time is the library open?
  - title: -았/었-
    meaning:
      vi: 'Thì quá khứ: việc đã xảy ra hoặc trạng thái trước đây.'
      en: 'The past tense: what happened, or how things were.'
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm ㅆ어요: 가요 → 갔어요, 먹어요 → 먹었어요, 해요 → 했어요, 들어요 → 들었어요. Danh từ đi với 이었어요 (sau phụ âm) hoặc 였어요 (sau nguyên âm).
        Tiếng Việt có “hôm qua” rồi thì không cần “đã”. Tiếng Hàn thì vẫn phải chia quá khứ.
      en: |
        Take the -아요/어요 form, drop 요 and add ㅆ어요: 가요 → 갔어요, 먹어요 → 먹었어요, 해요 → 했어요, 들어요 → 들었어요. Nouns take 이었어요 after a consonant and 였어요 after a vowel.
        It covers both “I ate” and “I have eaten”. Questions need no helper like “did”.
    mistake:
      vi: 'Có từ chỉ quá khứ nên quên chia động từ: ✗ 어제 친구를 만나요 → 어제 친구를 만났어요.'
      en: 'Matching the last vowel to the first: ✗ 갔아요 → 갔어요. After ㅆ it is always 어요.'
    examples:
      - ko: 어제 극장에서 영화를 [봤어요].
        vi: Hôm qua tôi xem phim ở rạp.
        en: I saw a film at the cinema yesterday.
        accepted:
          - 보았어요
          - 봤습니다
          - 극장에서 어제 영화를 봤어요.
          - 어제 영화를 극장에서 봤어요.
      - ko: 란 씨, 점심 [먹었어요]?
        vi: Lan ơi, bạn ăn trưa chưa?
        en: Lan, have you had lunch?
        accepted:
          - 드셨어요
      - ko: 작년에는 부산에서 [일했어요].
        vi: Năm ngoái tôi làm việc ở Busan.
        en: Last year I worked in Busan.
        accepted:
          - 일했습니다
      - ko: 오늘 아침에 라디오를 [들었어요].
        vi: Sáng nay tôi đã nghe đài.
        en: I listened to the radio this morning.
        accepted:
          - 들었습니다
          - 라디오를 오늘 아침에 들었어요.
  - title: 안
    pattern: 안 + V
    meaning:
      vi: “Không”. Phủ định ngắn gọn cho động từ và tính từ.
      en: '“Not”: the short way to make a verb or adjective negative.'
    usage:
      vi: |
        Đặt 안 ngay trước động từ hoặc tính từ và viết cách ra, giống “không đi”: 안 가요. Với động từ gồm danh từ + 하다, 안 chen vào giữa: 공부 안 해요. Nhưng 좋아하다 và các tính từ thì không tách: 안 좋아해요.
        “Không có” là 없다 và “không biết” là 모르다, không dùng 안.
      en: |
        Put 안 straight before the verb or adjective, with a space and no helper like “do”: 안 가요. A verb made of a noun and 하다 splits: 공부 안 해요. 좋아하다 and adjectives stay whole: 안 좋아해요.
        “Not have” and “not know” have words of their own, 없다 and 모르다.
    mistake:
      vi: 'Đặt 안 trước cả cụm như chữ “không”: ✗ 안 밥을 먹어요 → 밥을 안 먹어요; ✗ 안 공부해요 → 공부 안 해요.'
      en: 'Not splitting a 하다 verb: ✗ 안 공부해요 → 공부 안 해요.'
    examples:
      - ko: 일요일에는 학교에 [안 가요].
        vi: Chủ nhật tôi không đến trường.
        en: I do not go to school on Sundays.
        accepted:
          - 가지 않아요
          - 안 갑니다
      - ko: 저는 밤에 커피를 [안 마셔요].
        vi: Ban đêm tôi không uống cà phê.
        en: I do not drink coffee at night.
        accepted:
          - 마시지 않아요
          - 안 마십니다
          - 밤에 저는 커피를 안 마셔요.
          - 저는 커피를 밤에 안 마셔요.
      - ko: 주말에는 공부를 [안 해요].
        vi: Cuối tuần thì tôi không học.
        en: I do not study at weekends.
        accepted:
          - 하지 않아요
          - 안 합니다
      - ko: 오늘은 아침을 [안 먹었어요].
        vi: Hôm nay tôi đã không ăn sáng.
        en: I did not eat breakfast today.
        accepted:
          - 먹지 않았어요
          - 안 먹었습니다
