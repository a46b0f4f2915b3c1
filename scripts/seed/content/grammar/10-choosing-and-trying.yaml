name:
  vi: Chọn món và nếm thử
  en: Choosing and trying
  ko: 고르기와 해 보기
description:
  vi: Nói bạn chọn gì, mời người khác thử và tả món ăn.
  en: Say what you will have, invite someone to try it and describe a dish.
  ko: 원하는 것을 고르고, 권하고, 음식을 설명합니다.
points:
  - title: -(으)ㄹ래요
    meaning:
      vi: Nói lựa chọn của mình, hoặc hỏi “bạn có muốn… không?” một cách thân mật.
      en: “I’ll…” for your own choice, or a friendly “would you like to…?”.
    usage:
      vi: |
        Gốc có patchim thêm -을래요 (먹을래요), gốc không có patchim thêm -ㄹ래요 (갈래요). Gốc tận cùng bằng ㄹ chỉ thêm 래요 (만들래요). 듣다 thành 들을래요, 굽다 thành 구울래요.

        Câu kể nói ý muốn của “tôi”, câu hỏi hỏi ý người nghe, gần với “… không?” khi rủ bạn bè. Với người trên, hãy hỏi bằng -(으)시겠어요?
      en: |
        Add -을래요 after a consonant (먹을래요) and -ㄹ래요 after a vowel (갈래요). A stem in ㄹ adds only 래요 (만들래요). 듣다 gives 들을래요 and 굽다 gives 구울래요.

        A statement is about your own wish, and a question about the listener’s, much like “do you fancy…?”. It is conversational: ask a senior with -(으)시겠어요?
    mistake:
      vi: 'Không dùng cho ý muốn của người thứ ba: ✗ 동생은 냉면을 먹을래요 → 동생은 냉면을 먹고 싶어 해요.'
      en: 'It cannot report a third person’s wish: ✗ 동생은 냉면을 먹을래요 → 동생은 냉면을 먹고 싶어 해요.'
    examples:
      - ko: 저는 비빔밥을 [먹을래요].
        vi: Tôi chọn ăn cơm trộn.
        en: I’ll have bibimbap.
      - ko: 민수 씨, 뭐 [마실래요]?
        vi: Minsu muốn uống gì?
        en: What would you like to drink, Minsu?
      - ko: 내일 같이 김밥을 [만들래요]?
        vi: Mai bạn có muốn cùng làm cơm cuộn không?
        en: Would you like to make gimbap together tomorrow?
        accepted:
          - 내일 김밥을 같이 만들래요?
      - ko: 피곤해요. 오늘은 집에서 [쉴래요].
        vi: Mệt quá. Hôm nay tôi muốn nghỉ ở nhà.
        en: I’m tired. I’d rather rest at home today.
  - title: -아/어 보다
    meaning:
      vi: “Thử” làm một việc; ở quá khứ là “đã thử, đã từng”.
      en: “Try doing”; in the past, “have tried”.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 보다: 가 보다, 먹어 보다, 해 보다, 구워 보다.

        Rất giống “ăn thử”, “mặc thử xem”: 보다 vốn cũng có nghĩa là “xem”. -아/어 보세요 là lời mời, lời gợi ý nhẹ nhàng; -아/어 봤어요 kể một trải nghiệm. Với chính động từ 보다, thường chỉ cần nói 보세요, 봤어요.
      en: |
        Take the -아요/어요 form, drop 요 and add 보다: 가 보다, 먹어 보다, 해 보다, 구워 보다.

        It is “try it and see”, not “try hard”. -아/어 보세요 makes a gentle suggestion, and -아/어 봤어요 tells of an experience. With 보다 itself, plain 보세요 or 봤어요 is usually enough.
    mistake:
      vi: 'Không gắn 보다 thẳng vào gốc: ✗ 먹 보세요 → 먹어 보세요.'
      en: '보다 cannot follow the bare stem: ✗ 먹 보세요 → 먹어 보세요.'
    examples:
      - ko: 이 떡볶이 한번 [먹어 보세요].
        vi: Bạn ăn thử món bánh gạo cay này xem.
        en: Do try this tteokbokki.
        accepted:
          - 먹어 봐요
          - 드셔 보세요
      - ko: 학교 앞 식당에 [가 봤어요]?
        vi: Bạn đã đến thử quán ăn trước cổng trường chưa?
        en: Have you tried going to the restaurant in front of the school?
        accepted:
          - 가 보았어요
          - 가 보셨어요
      - ko: 어제 처음 삼계탕을 [만들어 봤어요].
        vi: Hôm qua lần đầu tiên tôi nấu thử món gà hầm sâm.
        en: Yesterday I tried making samgyetang for the first time.
        accepted:
          - 만들어 보았어요
          - 만들어 봤습니다
          - 어제 삼계탕을 처음 만들어 봤어요.
      - ko: 마늘도 고기하고 같이 [구워 보세요].
        vi: Bạn thử nướng cả tỏi cùng với thịt xem.
        en: Try grilling the garlic with the meat too.
        accepted:
          - 구워 봐요
          - 고기하고 같이 마늘도 구워 보세요.
  - title: A-(으)ㄴ + N
    pattern: -(으)ㄴ
    meaning:
      vi: Đưa tính từ lên trước danh từ để miêu tả danh từ ấy.
      en: It puts an adjective before the noun that it describes.
    usage:
      vi: |
        Gốc có patchim thêm -은 (작은), gốc không có patchim thêm -ㄴ (큰). Patchim ㄹ rơi mất (달다 → 단); ở tính từ bất quy tắc, ㅂ đổi thành 우 (맵다 → 매운). Tính từ tận cùng bằng 있다, 없다 thì thêm -는: 맛있는, 재미없는.

        Trật tự ngược với tiếng Việt: “món ăn cay” là 매운 음식, “cay” đứng trước.
      en: |
        Add -은 after a consonant (작은) and -ㄴ after a vowel (큰). A final ㄹ drops (달다 → 단), and an irregular ㅂ becomes 우 (맵다 → 매운). Adjectives that end in 있다 or 없다 take -는: 맛있는, 재미없는.

        The order is the English one, but a Korean adjective means “to be spicy”, so it needs this ending before it can stand in front of a noun.
    mistake:
      vi: 'Nhớ đổi ㅂ thành 우: ✗ 맵은 음식 → 매운 음식.'
      en: 'Remember that ㅂ becomes 우: ✗ 맵은 음식 → 매운 음식.'
    examples:
      - ko: '[작은] 접시 하나만 주세요.'
        vi: Cho tôi xin một cái đĩa nhỏ.
        en: Just one small plate, please.
      - ko: '[깊은] 냄비에 물을 끓이세요.'
        vi: Hãy đun nước trong nồi sâu lòng.
        en: Boil the water in a deep pot.
        accepted:
          - 물을 깊은 냄비에 끓이세요.
      - ko: 란 씨는 [매운] 음식을 잘 먹어요.
        vi: Lan ăn đồ cay giỏi.
        en: Lan can handle spicy food.
      - ko: 저는 [따뜻한] 차를 좋아해요.
        vi: Tôi thích trà ấm.
        en: I like warm tea.
  - title: -겠-
    meaning:
      vi: “Sẽ, xin” (ý định, nói trang trọng) hoặc “chắc là… lắm” (phỏng đoán).
      en: A formal “I will”, or a guess such as “that must be…”.
    usage:
      vi: |
        Thêm -겠어요 hoặc -겠습니다 thẳng vào gốc, có patchim hay không cũng vậy; gốc không biến đổi: 먹겠습니다, 맵겠어요, 만들겠습니다.

        Nói về việc mình làm, -겠- là lời hứa hay ý định lịch sự, gần với “tôi xin…”. Nói về điều vừa thấy, vừa nghe, nó là lời đoán: nhìn món ăn mà chưa nếm thì nói 맛있겠어요 (“trông ngon quá”).
      en: |
        Add -겠어요 or -겠습니다 straight to any stem. Nothing changes: 먹겠습니다, 맵겠어요, 만들겠습니다.

        About your own action, it is a polite statement of intent. About something that you have just seen or heard, it is a guess, like “that looks…” or “you must be…”. Say 맛있겠어요 before you taste, and 맛있어요 afterwards.
    mistake:
      vi: 'Gốc bất quy tắc vẫn giữ nguyên trước -겠-: ✗ 매우겠어요 → 맵겠어요.'
      en: 'An irregular stem does not change before -겠-: ✗ 매우겠어요 → 맵겠어요.'
    examples:
      - ko: 오늘은 제가 [계산하겠습니다].
        vi: Hôm nay tôi xin trả tiền.
        en: I will pay today.
        accepted:
          - 계산하겠어요
          - 제가 오늘은 계산하겠습니다.
      - ko: 감사합니다. 잘 [먹겠습니다].
        vi: Cảm ơn ạ. Tôi sẽ ăn thật ngon miệng.
        en: Thank you. I will enjoy this meal.
      - ko: 고추장을 많이 넣었네요. 정말 [맵겠어요].
        vi: Bạn cho nhiều tương ớt thế. Chắc là cay lắm.
        en: You’ve put in a lot of gochujang. It must be really spicy.
        accepted:
          - 맵겠네요
          - 맵겠습니다
      - ko: 점심을 못 먹었어요? [배고프겠어요].
        vi: Bạn chưa ăn trưa được à? Chắc bạn đói lắm.
        en: You missed lunch? You must be hungry.
        accepted:
          - 배고프겠네요
          - 배고프시겠어요
