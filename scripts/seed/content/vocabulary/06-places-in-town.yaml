name:
  vi: Các địa điểm trong phố
  en: Places in town
  ko: 동네의 여러 장소
description:
  vi: Dạo một vòng từ chợ đến hiệu thuốc để biết cần gì thì tới đâu.
  en: Take a walk from the market to the chemist’s and learn where to go for what.
  ko: 시장에서 약국까지 동네를 한 바퀴 돌며 장소 이름을 익혀 보세요.
words:
  - word: 학교
    vi: trường học
    en: school
    partOfSpeech: noun
    pronunciation: 학꾜
    hanja: 學校
    hanViet: học hiệu
    example:
      ko: 우리 학교에는 베트남 학생이 많아요.
      vi: Trường tôi có nhiều học sinh Việt Nam.
      en: There are a lot of Vietnamese students at our school.
  - word: 회사
    vi: công ty
    en: company, the office
    partOfSpeech: noun
    pronunciation: 회사
    hanja: 會社
    hanViet: hội xã
    example:
      ko: 오빠는 하노이의 한국 회사에 다녀요.
      vi: Anh trai tôi làm cho một công ty Hàn Quốc ở Hà Nội.
      en: My older brother works for a Korean company in Hanoi.
  - word: 집
    vi: nhà
    en: house, home
    partOfSpeech: noun
    pronunciation: 집
    example:
      ko: 저는 이제 집에 가요. 내일 봐요!
      vi: Giờ mình về nhà đây. Mai gặp nhé!
      en: I’m going home now. See you tomorrow!
  - word: 식당
    vi: quán ăn, nhà hàng
    en: restaurant, canteen
    partOfSpeech: noun
    pronunciation: 식땅
    hanja: 食堂
    hanViet: thực đường
    example:
      ko: 이 근처에 베트남 식당이 있어요?
      vi: Gần đây có quán ăn Việt Nam nào không?
      en: Is there a Vietnamese restaurant near here?
  - word: 시장
    vi: chợ
    en: market
    partOfSpeech: noun
    pronunciation: 시장
    hanja: 市場
    hanViet: thị trường
    falseFriend:
      vi: “Thị trường” là từ của ngành kinh tế. 시장 cũng có nghĩa ấy, nhưng trước hết nó là cái chợ nơi bạn mua rau, mua cá.
      en: In Vietnamese, thị trường is the market of economics. 시장 covers that too, but is first of all the place where you buy fish and vegetables.
    example:
      ko: 과일은 보통 시장에서 사요.
      vi: Trái cây thì tôi thường mua ở chợ.
      en: I usually buy fruit at the market.
  - word: 가게
    vi: cửa hàng, tiệm
    en: shop
    partOfSpeech: noun
    pronunciation: 가게
    example:
      ko: 호아 씨는 옷 가게에서 아르바이트를 해요.
      vi: Hoa làm thêm ở một cửa hàng quần áo.
      en: Hoa works part-time in a clothes shop.
  - word: 은행
    vi: ngân hàng
    en: bank
    partOfSpeech: noun
    pronunciation: 은행
    hanja: 銀行
    hanViet: ngân hàng
    example:
      ko: 은행에서 돈을 찾아요.
      vi: Tôi rút tiền ở ngân hàng.
      en: I take money out at the bank.
  - word: 병원
    vi: bệnh viện, phòng khám
    en: hospital, clinic
    partOfSpeech: noun
    pronunciation: 병원
    hanja: 病院
    hanViet: bệnh viện
    example:
      ko: 아이가 아파요. 그래서 지금 병원에 가요.
      vi: Con tôi bị ốm nên bây giờ tôi đưa cháu đi khám.
      en: My child is ill, so we’re going to the doctor’s now.
  - word: 약국
    vi: hiệu thuốc
    en: pharmacy, chemist’s
    partOfSpeech: noun
    pronunciation: 약꾹
    hanja: 藥局
    hanViet: dược cục
    example:
      ko: 약국은 병원 바로 옆에 있어요.
      vi: Hiệu thuốc ở ngay cạnh bệnh viện.
      en: The pharmacy is right next to the hospital.
  - word: 우체국
    vi: bưu điện
    en: post office
    partOfSpeech: noun
    pronunciation: 우체국
    hanja: 郵遞局
    hanViet: bưu đệ cục
    example:
      ko: 우체국에서 고향에 선물을 보내요.
      vi: Tôi ra bưu điện gửi quà về quê.
      en: I send presents home from the post office.
  - word: 도서관
    vi: thư viện
    en: library
    partOfSpeech: noun
    pronunciation: 도서관
    hanja: 圖書館
    hanViet: đồ thư quán
    example:
      ko: 오늘은 도서관에 자리가 없어요.
      vi: Hôm nay thư viện hết chỗ rồi.
      en: There are no free seats in the library today.
  - word: 공원
    vi: công viên
    en: park
    partOfSpeech: noun
    pronunciation: 공원
    hanja: 公園
    hanViet: công viên
    example:
      ko: 아이들이 공원에서 자전거를 타요.
      vi: Bọn trẻ đạp xe trong công viên.
      en: The children are riding their bikes in the park.
  - word: 극장
    vi: rạp chiếu phim, nhà hát
    en: cinema, theatre
    partOfSpeech: noun
    pronunciation: 극짱
    hanja: 劇場
    hanViet: kịch trường
    falseFriend:
      vi: “Kịch trường” gợi đến giới sân khấu; người Hàn nói 극장 thì thường là nói rạp chiếu phim.
      en: In Vietnamese, kịch trường is the world of the stage; in everyday Korean, 극장 most often means a cinema.
    example:
      ko: 그 영화 지금 극장에서 해요?
      vi: Phim đó đang chiếu ở rạp à?
      en: Is that film on at the cinema now?
  - word: 백화점
    vi: trung tâm thương mại
    en: department store
    partOfSpeech: noun
    pronunciation: 배콰점
    hanja: 百貨店
    hanViet: bách hóa điếm
    falseFriend:
      vi: “Tiệm bách hóa” ở Việt Nam thường bán đồ bình dân; 백화점 là tòa nhà mua sắm nhiều tầng, bán nhiều hàng cao cấp.
      en: In Vietnam, a bách hóa is often a modest general shop; a 백화점 is a large, upmarket department store.
    example:
      ko: 백화점 지하에 식당이 많아요.
      vi: Dưới tầng hầm trung tâm thương mại có nhiều quán ăn.
      en: There are lots of places to eat in the basement of the department store.
  - word: 편의점
    vi: cửa hàng tiện lợi
    en: convenience store
    partOfSpeech: noun
    pronunciation: 펴니점
    hanja: 便宜店
    hanViet: tiện nghi điếm
    example:
      ko: 저는 가끔 편의점에서 라면을 먹어요.
      vi: Thỉnh thoảng tôi ăn mì ở cửa hàng tiện lợi.
      en: I sometimes eat instant noodles at the convenience store.
  - word: 서점
    vi: hiệu sách
    en: bookshop
    partOfSpeech: noun
    pronunciation: 서점
    hanja: 書店
    hanViet: thư điếm
    example:
      ko: 그 책은 학교 서점에도 있어요.
      vi: Cuốn đó ở hiệu sách của trường cũng có.
      en: The campus bookshop has that book too.
  - word: 카페
    vi: quán cà phê
    en: café
    partOfSpeech: noun
    pronunciation: 카페
    example:
      ko: 민수 씨는 카페에서 숙제를 해요.
      vi: Minsu làm bài tập ở quán cà phê.
      en: Minsu does his homework in a café.
  - word: 화장실
    vi: nhà vệ sinh
    en: toilet
    partOfSpeech: noun
    pronunciation: 화장실
    hanja: 化粧室
    hanViet: hóa trang thất
    falseFriend:
      vi: Nghe như “phòng hóa trang” của diễn viên, nhưng 화장실 là nhà vệ sinh.
      en: The reading suggests an actor’s make-up room (phòng hóa trang), but 화장실 is the toilet.
    example:
      ko: 실례지만 화장실이 어디예요?
      vi: Xin lỗi, cho tôi hỏi nhà vệ sinh ở đâu ạ?
      en: Excuse me, where is the toilet?
  - word: 미용실
    vi: tiệm làm tóc
    en: hair salon, hairdresser’s
    partOfSpeech: noun
    pronunciation: 미용실
    hanja: 美容室
    hanViet: mỹ dung thất
    example:
      ko: 머리가 예뻐요! 어느 미용실에 다녀요?
      vi: Tóc bạn đẹp quá! Bạn hay làm ở tiệm nào thế?
      en: Your hair looks lovely! Which salon do you go to?
  - word: 건물
    vi: tòa nhà
    en: building
    partOfSpeech: noun
    pronunciation: 건물
    hanja: 建物
    hanViet: kiến vật
    example:
      ko: 이 건물에는 엘리베이터가 없어요.
      vi: Tòa nhà này không có thang máy.
      en: This building has no lift.
  - word: 여기
    vi: đây, chỗ này
    en: here
    partOfSpeech: pronoun
    pronunciation: 여기
    example:
      ko: 공항버스는 여기에서 타요.
      vi: Xe buýt đi sân bay thì đón ở đây.
      en: You catch the airport bus here.
  - word: 거기
    vi: đó, chỗ đó
    en: there (near you or just mentioned)
    partOfSpeech: pronoun
    pronunciation: 거기
    example:
      ko: 부산에 가요? 거기에 친구가 있어요?
      vi: Bạn đi Busan à? Bạn có bạn bè ở đó không?
      en: You’re going to Busan? Do you have friends there?
  - word: 저기
    vi: kia, đằng kia
    en: over there
    partOfSpeech: pronoun
    pronunciation: 저기
    example:
      ko: 아, 저기 택시가 와요.
      vi: A, taxi đang tới kia rồi.
      en: Oh, there’s a taxi coming over there.
  - word: 어디
    vi: đâu, ở đâu
    en: where
    partOfSpeech: pronoun
    pronunciation: 어디
    example:
      ko: 란 씨는 어디에서 한국어를 배워요?
      vi: Lan học tiếng Hàn ở đâu?
      en: Where do you learn Korean, Lan?
