name:
  vi: Lời khuyên
  en: Advice
  ko: 조언
description:
  vi: Nói việc phải làm, việc đừng làm, vì sao và vào lúc nào.
  en: Say what must be done and what to avoid, why and when.
  ko: 해야 할 일과 하지 말아야 할 일을 이유와 함께 말합니다.
points:
  - title: -아야/어야 되다
    pattern: -아/어야 되다/하다
    meaning:
      vi: “Phải”. Nói về việc cần thiết hoặc bắt buộc.
      en: “Have to” or “must”.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 야 돼요: 가야 돼요, 먹어야 돼요, 해야 돼요, 걸어야 돼요.

        “Phải” đứng trước động từ, còn mẫu này đứng sau. -아야/어야 하다 cùng nghĩa và hay gặp hơn trong văn viết. Muốn nói “không cần phải”, dùng 안 가도 돼요 chứ không thêm 안 vào mẫu này.
      en: |
        Take the -아요/어요 form and replace 요 with 야 돼요: 가야 돼요, 먹어야 돼요, 해야 돼요, 걸어야 돼요.

        It covers “must”, “have to” and “need to”. -아야/어야 하다 means the same and is commoner in writing. “Don’t have to” is another pattern: 안 가도 돼요.
    mistake:
      vi: '되어요 rút gọn thành 돼요: ✗ 쉬어야 되요 → 쉬어야 돼요.'
      en: '되어요 shortens to 돼요: ✗ 쉬어야 되요 → 쉬어야 돼요.'
    examples:
      - ko: 이 약은 하루에 세 번 [먹어야 돼요].
        vi: Thuốc này phải uống ngày ba lần.
        en: You have to take this medicine three times a day.
        accepted:
          - 먹어야 해요
          - 먹어야 됩니다
          - 먹어야 합니다
      - ko: 이가 아파서 치과에 [가야 돼요].
        vi: Tôi đau răng nên phải đi nha sĩ.
        en: I have toothache, so I have to go to the dentist.
        accepted:
          - 가야 해요
          - 가야 됩니다
          - 가야 합니다
      - ko: 할머니는 매일 조금씩 [걸어야 돼요].
        vi: Bà tôi mỗi ngày phải đi bộ một chút.
        en: My grandmother has to walk a little every day.
        accepted:
          - 걸어야 해요
          - 걸어야 됩니다
          - 걸어야 합니다
          - 걸으셔야 돼요
      - ko: 며칠 동안 [입원해야 돼요]?
        vi: Tôi phải nằm viện mấy ngày ạ?
        en: How many days do I have to stay in hospital?
        accepted:
          - 입원해야 해요
          - 입원해야 됩니까
          - 입원해야 합니까
  - title: -지 마세요
    meaning:
      vi: “Đừng”. Lịch sự khuyên hoặc yêu cầu ai không làm một việc.
      en: “Please don’t”.
    usage:
      vi: |
        Thêm -지 마세요 thẳng vào gốc động từ; gốc không biến đổi: 가지 마세요, 먹지 마세요, 걷지 마세요.

        Đây là dạng phủ định của -(으)세요. Tiếng Việt phân biệt “không” với “đừng”, tiếng Hàn cũng vậy: 안 là “không”, -지 마세요 là “đừng”. Trên biển báo, bạn sẽ gặp dạng trang trọng -지 마십시오.
      en: |
        Add -지 마세요 straight to a verb stem, which never changes: 가지 마세요, 먹지 마세요, 걷지 마세요.

        It is the negative of -(으)세요. English uses “don’t” both for “I don’t go” and for “don’t go”; Korean keeps 안 for the first and this pattern for the second. Signs use the formal -지 마십시오.
    mistake:
      vi: 'Không dùng 안 để khuyên can: ✗ 술을 안 마시세요 → 술을 마시지 마세요.'
      en: '안 does not make a negative request: ✗ 술을 안 마시세요 → 술을 마시지 마세요.'
    examples:
      - ko: 병원에서 담배를 [피우지 마세요].
        vi: Xin đừng hút thuốc trong bệnh viện.
        en: Please do not smoke in the hospital.
        accepted:
          - 피우지 마십시오
          - 담배를 병원에서 피우지 마세요.
      - ko: 오늘은 매운 음식을 [먹지 마세요].
        vi: Hôm nay bạn đừng ăn đồ cay.
        en: Don’t eat spicy food today.
        accepted:
          - 먹지 마십시오
          - 드시지 마세요
          - 매운 음식을 오늘은 먹지 마세요.
      - ko: 무릎이 아파요? 그럼 많이 [걷지 마세요].
        vi: Bạn đau đầu gối à? Vậy thì đừng đi bộ nhiều.
        en: Does your knee hurt? Then don’t walk much.
        accepted:
          - 걷지 마십시오
      - ko: 무거운 물건을 [들지 마세요].
        vi: Bạn đừng nhấc đồ nặng.
        en: Don’t lift heavy things.
        accepted:
          - 들지 마십시오
  - title: -(으)니까
    meaning:
      vi: “Vì… nên (hãy)…”. Nêu lý do, nhất là trước lời khuyên, lời rủ.
      en: “Since” or “so”, especially before advice or a suggestion.
    usage:
      vi: |
        Gốc có patchim thêm -으니까 (많으니까), gốc không có patchim thêm -니까 (아프니까). ㄹ rơi mất (멀다 → 머니까); 춥다 thành 추우니까, 듣다 thành 들으니까.

        Cùng là “vì… nên”, nhưng khác -아서/어서, mẫu này đi được với quá khứ (다쳤으니까) và với lời yêu cầu, rủ rê ở vế sau. Khi cảm ơn hay xin lỗi thì dùng -아서/어서, vì -(으)니까 nghe như đang phân bua.
      en: |
        Add -으니까 after a consonant (많으니까) and -니까 after a vowel (아프니까). ㄹ drops (멀다 → 머니까); 춥다 gives 추우니까 and 듣다 gives 들으니까.

        Unlike -아서/어서, it can follow the past (다쳤으니까) and lead into a request or a suggestion. Keep -아서/어서 for thanks and apologies, where -(으)니까 sounds like arguing.
    mistake:
      vi: 'Trước lời khuyên, không nêu lý do bằng -아서/어서: ✗ 추워서 옷을 입으세요 → 추우니까 옷을 입으세요.'
      en: 'A reason for a request cannot take -아서/어서: ✗ 추워서 옷을 입으세요 → 추우니까 옷을 입으세요.'
    examples:
      - ko: 오전에는 환자가 [많으니까] 오후에 오세요.
        vi: Buổi sáng đông bệnh nhân nên bạn hãy đến vào buổi chiều.
        en: There are a lot of patients in the morning, so please come in the afternoon.
      - ko: 밖이 [추우니까] 따뜻한 옷을 입으세요.
        vi: Bên ngoài lạnh nên bạn hãy mặc ấm vào.
        en: It is cold outside, so wear something warm.
      - ko: 병원이 [머니까] 택시를 탑시다.
        vi: Bệnh viện xa nên chúng ta đi taxi đi.
        en: The hospital is far away, so let’s take a taxi.
      - ko: 주사를 [맞았으니까] 오늘은 푹 쉬세요.
        vi: Bạn đã tiêm rồi nên hôm nay hãy nghỉ cho khoẻ.
        en: You have had an injection, so get a good rest today.
        accepted:
          - 맞으셨으니까
  - title: -(으)ㄴ 후에
    meaning:
      vi: “Sau khi” làm xong một việc.
      en: “After” doing something.
    usage:
      vi: |
        Gốc có patchim thêm -은 후에 (먹은 후에), gốc không có patchim thêm -ㄴ 후에 (잔 후에). ㄹ rơi mất (만든 후에); 걷다 thành 걸은 후에, 낫다 thành 나은 후에.

        후 là chữ “hậu” (後). Khác với “sau khi”, nó đứng cuối vế. Với danh từ chỉ cần thêm 후에: 식사 후에. Cũng có thể nói -(으)ㄴ 다음에 hoặc -(으)ㄴ 뒤에.
      en: |
        Add -은 후에 after a consonant (먹은 후에) and -ㄴ 후에 after a vowel (잔 후에). ㄹ drops (만든 후에); 걷다 gives 걸은 후에 and 낫다 gives 나은 후에.

        The earlier action comes first, and its form is the same whether the sentence is past or future. A noun takes 후에 alone: 식사 후에. -(으)ㄴ 다음에 and -(으)ㄴ 뒤에 mean the same.
    mistake:
      vi: 'Không dùng -기 như trong -기 전에: ✗ 밥을 먹기 후에 → 밥을 먹은 후에.'
      en: 'Do not borrow -기 from -기 전에: ✗ 밥을 먹기 후에 → 밥을 먹은 후에.'
    examples:
      - ko: 밥을 [먹은 후에] 약을 드세요.
        vi: Hãy uống thuốc sau khi ăn cơm.
        en: Take the medicine after you have eaten.
        accepted:
          - 먹은 다음에
          - 먹은 뒤에
          - 먹은 후
          - 드신 후에
      - ko: '[운동한 후에] 물을 많이 마셔요.'
        vi: Sau khi tập thể dục, tôi uống nhiều nước.
        en: I drink a lot of water after exercising.
        accepted:
          - 운동한 다음에
          - 운동한 뒤에
          - 운동한 후
      - ko: 감기가 다 [나은 후에] 수영하러 가세요.
        vi: Sau khi khỏi hẳn cảm rồi bạn hãy đi bơi.
        en: Go swimming after your cold has cleared up.
        accepted:
          - 나은 다음에
          - 나은 뒤에
          - 나은 후
      - ko: 한 시간 [걸은 후에] 잠깐 쉬었어요.
        vi: Sau khi đi bộ một tiếng, tôi nghỉ một lát.
        en: After walking for an hour, I had a short rest.
        accepted:
          - 걸은 다음에
          - 걸은 뒤에
          - 걸은 후
