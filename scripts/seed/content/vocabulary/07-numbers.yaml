name:
  vi: Số đếm
  en: Numbers
  ko: 숫자
description:
  vi: Làm quen với hai hệ số, số thuần Hàn để đếm và số Hán Hàn để đọc giá tiền, ngày tháng, số điện thoại.
  en: Meet both sets of numbers, the native ones for counting and the Sino-Korean ones for prices, dates and phone numbers.
  ko: 개수를 세는 고유어 수와 가격, 날짜, 번호를 읽는 한자어 수를 함께 익혀 보세요.
words:
  - word: 하나
    vi: một (số thuần Hàn)
    en: one (native Korean)
    partOfSpeech: numeral
    pronunciation: 하나
    example:
      ko: 냉장고에 사과가 하나 남았어요.
      vi: Trong tủ lạnh còn một quả táo.
      en: There’s one apple left in the fridge.
  - word: 둘
    vi: hai (số thuần Hàn)
    en: two (native Korean)
    partOfSpeech: numeral
    pronunciation: 둘
    example:
      ko: 우리 둘은 고향이 같아요.
      vi: Hai chúng tôi cùng quê.
      en: The two of us are from the same town.
  - word: 셋
    vi: ba (số thuần Hàn)
    en: three (native Korean)
    partOfSpeech: numeral
    pronunciation: 섿
    example:
      ko: 자, 사진 찍어요. 하나, 둘, 셋!
      vi: Nào, chụp nhé. Một, hai, ba!
      en: Right, I’m taking the photo. One, two, three!
  - word: 넷
    vi: bốn (số thuần Hàn)
    en: four (native Korean)
    partOfSpeech: numeral
    pronunciation: 넫
    example:
      ko: 우리 집은 딸이 넷이에요.
      vi: Nhà tôi có bốn cô con gái.
      en: There are four daughters in our family.
  - word: 다섯
    vi: năm (số thuần Hàn)
    en: five (native Korean)
    partOfSpeech: numeral
    pronunciation: 다섣
    example:
      ko: 제 조카는 다섯 살이에요.
      vi: Cháu tôi năm tuổi.
      en: My nephew is five years old.
  - word: 여섯
    vi: sáu (số thuần Hàn)
    en: six (native Korean)
    partOfSpeech: numeral
    pronunciation: 여섣
    example:
      ko: 회사 일은 여섯 시에 끝나요.
      vi: Công việc ở công ty kết thúc lúc sáu giờ.
      en: Work finishes at six o’clock.
  - word: 일곱
    vi: bảy (số thuần Hàn)
    en: seven (native Korean)
    partOfSpeech: numeral
    pronunciation: 일곱
    example:
      ko: 생일 파티에 친구가 일곱 명 왔어요.
      vi: Có bảy người bạn đến dự tiệc sinh nhật.
      en: Seven friends came to the birthday party.
  - word: 여덟
    vi: tám (số thuần Hàn)
    en: eight (native Korean)
    partOfSpeech: numeral
    pronunciation: 여덜
    example:
      ko: 어젯밤에는 여덟 시간 잤어요.
      vi: Đêm qua tôi ngủ tám tiếng.
      en: I slept for eight hours last night.
  - word: 아홉
    vi: chín (số thuần Hàn)
    en: nine (native Korean)
    partOfSpeech: numeral
    pronunciation: 아홉
    example:
      ko: 한국어 수업은 아홉 시부터예요.
      vi: Lớp tiếng Hàn bắt đầu từ chín giờ.
      en: The Korean class starts at nine.
  - word: 열
    vi: mười (số thuần Hàn)
    en: ten (native Korean)
    partOfSpeech: numeral
    pronunciation: 열
    example:
      ko: 저는 매일 단어를 열 개 외워요.
      vi: Mỗi ngày tôi học thuộc mười từ.
      en: I learn ten words by heart every day.
  - word: 스물
    vi: hai mươi (số thuần Hàn)
    en: twenty (native Korean)
    partOfSpeech: numeral
    pronunciation: 스물
    example:
      ko: 제 동생은 올해 스물이에요.
      vi: Em tôi năm nay hai mươi.
      en: My younger sister is twenty this year.
  - word: 일
    vi: một (số Hán Hàn)
    en: one (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 일
    hanja: 一
    hanViet: nhất
    example:
      ko: 한국어를 일 년 배웠어요.
      vi: Tôi đã học tiếng Hàn được một năm.
      en: I have studied Korean for one year.
  - word: 이
    vi: hai (số Hán Hàn)
    en: two (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 이
    hanja: 二
    hanViet: nhị
    example:
      ko: 일 더하기 일은 이예요.
      vi: Một cộng một bằng hai.
      en: One plus one is two.
  - word: 삼
    vi: ba (số Hán Hàn)
    en: three (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 삼
    hanja: 三
    hanViet: tam
    example:
      ko: 사무실은 삼 층에 있어요.
      vi: Văn phòng ở tầng ba.
      en: The office is on level three.
  - word: 사
    vi: bốn (số Hán Hàn)
    en: four (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 사
    hanja: 四
    hanViet: tứ
    example:
      ko: 지하철역 사 번 출구에서 만나요.
      vi: Mình gặp nhau ở cửa ra số bốn của ga tàu điện ngầm nhé.
      en: Let’s meet at exit four of the underground station.
  - word: 오
    vi: năm (số Hán Hàn)
    en: five (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 오
    hanja: 五
    hanViet: ngũ
    example:
      ko: 버스가 오 분 후에 와요.
      vi: Năm phút nữa xe buýt đến.
      en: The bus is coming in five minutes.
  - word: 육
    vi: sáu (số Hán Hàn)
    en: six (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 육
    hanja: 六
    hanViet: lục
    example:
      ko: 저는 육 개월 전에 한국에 왔어요.
      vi: Tôi sang Hàn Quốc cách đây sáu tháng.
      en: I came to Korea six months ago.
  - word: 칠
    vi: bảy (số Hán Hàn)
    en: seven (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 칠
    hanja: 七
    hanViet: thất
    example:
      ko: 칠 번 버스가 시장까지 가요.
      vi: Xe buýt số bảy chạy đến tận chợ.
      en: The number seven bus goes as far as the market.
  - word: 팔
    vi: tám (số Hán Hàn)
    en: eight (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 팔
    hanja: 八
    hanViet: bát
    example:
      ko: 오늘 숙제는 팔 쪽까지예요.
      vi: Bài tập hôm nay làm đến trang tám.
      en: Today’s homework goes up to page eight.
  - word: 구
    vi: chín (số Hán Hàn)
    en: nine (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 구
    hanja: 九
    hanViet: cửu
    example:
      ko: 제 생일은 삼월 구 일이에요.
      vi: Sinh nhật tôi là ngày mùng chín tháng Ba.
      en: My birthday is on the ninth of March.
  - word: 십
    vi: mười (số Hán Hàn)
    en: ten (Sino-Korean)
    partOfSpeech: numeral
    pronunciation: 십
    hanja: 十
    hanViet: thập
    example:
      ko: 집에서 학교까지 십 분 걸려요.
      vi: Từ nhà đến trường mất mười phút.
      en: It takes ten minutes from home to school.
  - word: 백
    vi: trăm, một trăm
    en: hundred
    partOfSpeech: numeral
    pronunciation: 백
    hanja: 百
    hanViet: bách
    example:
      ko: 단어 시험에서 백 점을 받았어요!
      vi: Bài kiểm tra từ vựng tôi được một trăm điểm!
      en: I got a hundred in the vocabulary test!
  - word: 천
    vi: nghìn, một nghìn
    en: thousand
    partOfSpeech: numeral
    pronunciation: 천
    hanja: 千
    hanViet: thiên
    example:
      ko: 이 볼펜은 천 원이에요.
      vi: Cây bút bi này giá một nghìn won.
      en: This pen is a thousand won.
  - word: 만
    vi: mười nghìn, vạn
    en: ten thousand
    partOfSpeech: numeral
    pronunciation: 만
    hanja: 萬
    hanViet: vạn
    example:
      ko: 이 티셔츠를 만 원에 샀어요.
      vi: Tôi mua chiếc áo phông này với giá mười nghìn won.
      en: I bought this T-shirt for ten thousand won.
