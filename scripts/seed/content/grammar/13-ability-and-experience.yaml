name:
  vi: Khả năng và trải nghiệm
  en: Ability and experience
  ko: 능력과 경험
description:
  vi: Nói điều bạn có thể làm, đã từng làm, vào lúc nào, và nêu các lựa chọn.
  en: Say what you can do, what you have done and when, and offer a choice.
  ko: 할 수 있는 일과 해 본 일, 때와 선택을 말합니다.
points:
  - title: -(으)ㄹ 수 있다
    pattern: -(으)ㄹ 수 있다/없다
    meaning:
      vi: “Có thể, … được”. Phủ định là -(으)ㄹ 수 없다.
      en: “Can”. The negative is -(으)ㄹ 수 없다.
    usage:
      vi: |
        Gốc có patchim thêm -을 수 있다 (찍을 수 있다), gốc không có patchim thêm -ㄹ 수 있다 (갈 수 있다). Gốc tận cùng bằng ㄹ giữ nguyên (놀 수 있다); 걷다 thành 걸을 수 있다.

        Giống “được”, mẫu này nói cả về năng lực lẫn việc hoàn cảnh có cho phép hay không. 수 viết tách riêng và đọc là [쑤]. Khi nói, “không… được” thường là 못.
      en: |
        Add -을 수 있다 after a consonant (찍을 수 있다) and -ㄹ 수 있다 after a vowel (갈 수 있다). A stem in ㄹ stays as it is (놀 수 있다); 걷다 gives 걸을 수 있다.

        Like “can”, it covers both ability and what circumstances allow. 수 is written as a separate word and sounds like 쑤. In conversation, “can’t” is often just 못.
    mistake:
      vi: 'Phủ định bằng 없다, không thêm 안: ✗ 갈 수 안 있어요 → 갈 수 없어요.'
      en: 'Make the negative with 없다: ✗ 갈 수 안 있어요 → 갈 수 없어요.'
    examples:
      - ko: 이 호텔에서는 바다를 [볼 수 있어요].
        vi: Ở khách sạn này có thể ngắm biển.
        en: You can see the sea from this hotel.
        accepted:
          - 볼 수 있습니다
          - 볼 수가 있어요
      - ko: 박물관 안에서 사진을 [찍을 수 있어요]?
        vi: Trong bảo tàng có chụp ảnh được không ạ?
        en: Can I take photos inside the museum?
        accepted:
          - 찍을 수 있습니까
          - 찍을 수 있나요
          - 찍을 수 있을까요
      - ko: 여권이 없으면 비행기를 [탈 수 없어요].
        vi: Không có hộ chiếu thì không thể lên máy bay.
        en: You cannot board the plane without a passport.
        accepted:
          - 탈 수 없습니다
          - 탈 수가 없어요
      - ko: 짐이 무거워서 빨리 [걸을 수 없었어요].
        vi: Vì hành lý nặng nên lúc đó tôi không thể đi nhanh.
        en: My luggage was heavy, so I could not walk fast.
        accepted:
          - 걸을 수 없었습니다
          - 걸을 수가 없었어요
  - title: -(으)ㄴ 적이 있다
    pattern: -(으)ㄴ 적이 있다/없다
    meaning:
      vi: “Đã từng”. Phủ định -(으)ㄴ 적이 없다 là “chưa bao giờ”.
      en: “Have (ever) done”. With 없다, “have never done”.
    usage:
      vi: |
        Gốc có patchim thêm -은 적이 있다 (먹은 적이 있다), gốc không có patchim thêm -ㄴ 적이 있다 (간 적이 있다). ㄹ rơi mất (산 적이 있다); 듣다 thành 들은 적이 있다.

        Hay đi cùng -아/어 보다: 가 본 적이 있어요. Cũng như “đã từng”, không dùng cho việc thường ngày vừa làm. 있다 thường để ở hiện tại, vì trải nghiệm ấy bây giờ bạn vẫn có.
      en: |
        Add -은 적이 있다 after a consonant (먹은 적이 있다) and -ㄴ 적이 있다 after a vowel (간 적이 있다). ㄹ drops (산 적이 있다); 듣다 gives 들은 적이 있다.

        It often joins -아/어 보다: 가 본 적이 있어요. It is the “have” of “have you ever…?”, not of “have you had lunch?”, which is a plain past.
    mistake:
      vi: 'Trước 적 phải là -(으)ㄴ: ✗ 제주도에 가는 적이 있어요 → 제주도에 간 적이 있어요.'
      en: '적 needs -(으)ㄴ before it: ✗ 제주도에 가는 적이 있어요 → 제주도에 간 적이 있어요.'
    examples:
      - ko: 공항에서 여권을 [잃어버린 적이 있어요].
        vi: Tôi đã từng làm mất hộ chiếu ở sân bay.
        en: I once lost my passport at an airport.
        accepted:
          - 잃어버린 적이 있습니다
          - 잃어버린 적 있어요
          - 여권을 공항에서 잃어버린 적이 있어요.
      - ko: 바다에서 물고기를 [잡은 적이 있어요]?
        vi: Bạn đã từng bắt cá ở biển chưa?
        en: Have you ever caught a fish in the sea?
        accepted:
          - 잡은 적 있어요
          - 잡아 본 적이 있어요
          - 잡은 적이 있습니까
          - 물고기를 바다에서 잡은 적이 있어요?
      - ko: 저는 시골에서 [산 적이 없어요].
        vi: Tôi chưa bao giờ sống ở nông thôn.
        en: I have never lived in the countryside.
        accepted:
          - 산 적이 없습니다
          - 산 적 없어요
          - 살아 본 적이 없어요
      - ko: 그 섬 이름은 [들은 적이 있어요].
        vi: Tên hòn đảo đó thì tôi đã từng nghe.
        en: I have heard the name of that island before.
        accepted:
          - 들은 적이 있습니다
          - 들은 적 있어요
          - 들어 본 적이 있어요
  - title: -(으)ㄹ 때
    meaning:
      vi: “Khi, lúc” một việc diễn ra.
      en: '“When”: at the time that something happens.'
    usage:
      vi: |
        Gốc có patchim thêm -을 때 (있을 때), gốc không có patchim thêm -ㄹ 때 (갈 때). Gốc tận cùng bằng ㄹ giữ nguyên (살 때); 덥다 thành 더울 때. Một số danh từ đi thẳng với 때: 휴가 때, 방학 때.

        Chú ý: 한국에 올 때 là lúc đang trên đường sang Hàn, còn 한국에 왔을 때 là lúc đã sang đến nơi.
      en: |
        Add -을 때 after a consonant (있을 때) and -ㄹ 때 after a vowel (갈 때). A stem in ㄹ stays as it is (살 때); 덥다 gives 더울 때. Some nouns take 때 directly: 휴가 때, 방학 때.

        English “when I came to Korea” has two translations: 한국에 올 때 is on the way, and 한국에 왔을 때 is after arriving.
    mistake:
      vi: '언제 (“khi nào”) là từ để hỏi, không dùng để nối câu: ✗ 언제 여행해요, 사진을 찍어요 → 여행할 때 사진을 찍어요.'
      en: '언제 asks a question and does not join clauses: ✗ 언제 여행해요, 사진을 찍어요 → 여행할 때 사진을 찍어요.'
    examples:
      - ko: '[여행할 때] 항상 카메라를 가지고 가요.'
        vi: Khi đi du lịch, tôi luôn mang theo máy ảnh.
        en: I always take a camera when I travel.
        accepted:
          - 여행할 때는
          - 여행할 때 카메라를 항상 가지고 가요.
      - ko: 시간이 [있을 때] 호수 근처를 산책해요.
        vi: Khi có thời gian, tôi đi dạo gần hồ.
        en: When I have time, I go for a walk near the lake.
        accepted:
          - 있을 때는
      - ko: 날씨가 [더울 때] 강에서 수영해요.
        vi: Khi trời nóng, tôi bơi ở sông.
        en: When the weather is hot, I swim in the river.
        accepted:
          - 더울 때는
      - ko: 시골에 [살 때] 강아지를 키웠어요.
        vi: Hồi sống ở quê, tôi có nuôi một chú chó con.
        en: I had a puppy when I lived in the country.
        accepted:
          - 살았을 때
          - 살 때는
  - title: (이)나
    meaning:
      vi: “Hoặc, hay” giữa hai danh từ; sau số lượng là “những, tận”.
      en: “Or” between nouns; after a number, “as many as”.
    usage:
      vi: |
        Danh từ có patchim thêm 이나 (산이나), danh từ không có patchim thêm 나 (바다나). Chỉ gắn vào danh từ thứ nhất.

        Sau số lượng, (이)나 cho thấy người nói thấy thế là nhiều: 세 시간이나 là “những ba tiếng”. Câu hỏi buộc chọn một trong hai (“trà hay cà phê?”) thì dùng 아니면.
      en: |
        Add 이나 after a consonant (산이나) and 나 after a vowel (바다나), on the first noun only.

        After a quantity it shows surprise at how much: 세 시간이나 is “three whole hours”. For a question that forces a choice (“tea, or coffee?”), use 아니면.
    mistake:
      vi: 'Sau patchim phải có 이: ✗ 산나 바다 → 산이나 바다.'
      en: 'A final consonant needs 이: ✗ 산나 바다 → 산이나 바다.'
    examples:
      - ko: 휴가 때 산[이나] 바다에 가고 싶어요.
        vi: Vào kỳ nghỉ, tôi muốn lên núi hoặc ra biển.
        en: I want to go to the mountains or the sea for my holiday.
      - ko: 부산까지 기차[나] 버스로 갈 수 있어요.
        vi: Có thể đến Busan bằng tàu hoả hoặc xe khách.
        en: You can get to Busan by train or bus.
      - ko: 고양이[나] 강아지를 키우고 싶어요.
        vi: Tôi muốn nuôi mèo hoặc chó con.
        en: I want to keep a cat or a puppy.
      - ko: 공항에서 다섯 시간[이나] 기다렸어요.
        vi: Tôi đã đợi ở sân bay những năm tiếng.
        en: I waited at the airport for five whole hours.
        accepted:
          - 다섯 시간이나 공항에서 기다렸어요.
