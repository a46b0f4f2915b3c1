name:
  vi: Bây giờ và sắp tới
  en: Now and later
  ko: 지금과 나중
description:
  vi: Nói việc đang diễn ra, việc sắp làm và điều bạn vừa nhận thấy.
  en: Say what is going on, what you are going to do and what you have just noticed.
  ko: 지금 하는 일과 앞으로 할 일, 새로 알게 된 것을 말합니다.
points:
  - title: -지 않다
    meaning:
      vi: “Không”. Dạng phủ định dài của động từ và tính từ.
      en: '“Not”: the long negative of verbs and adjectives.'
    usage:
      vi: |
        Bỏ 다 rồi thêm 지 않아요; gốc từ giữ nguyên: 춥지 않아요. Thì được chia ở 않다: 가지 않았어요.
        Nghĩa giống 안 nhưng hay gặp hơn trong văn viết và với tính từ dài. Khác với “không”, phần phủ định đứng sau, nên phải nghe hết câu mới biết. Động từ 하다 không cần tách: 공부하지 않아요.
      en: |
        Drop 다 and add 지 않아요, leaving the stem as it is: 춥지 않아요. Like “do” in “did not go”, 않다 carries the tense: 가지 않았어요.
        It means the same as 안, but is commoner in writing and with long adjectives. 하다 verbs stay whole: 공부하지 않아요.
    mistake:
      vi: 'Viết thiếu ㅎ vì không nghe thấy âm này: ✗ 춥지 안아요 → 춥지 않아요.'
      en: 'Leaving out the silent ㅎ: ✗ 춥지 안아요 → 춥지 않아요.'
    examples:
      - ko: 오늘은 날씨가 [춥지 않아요].
        vi: Hôm nay trời không lạnh.
        en: It is not cold today.
        accepted:
          - 안 추워요
          - 춥지 않습니다
      - ko: 제 고향에는 눈이 [오지 않아요].
        vi: Ở quê tôi tuyết không rơi.
        en: It does not snow in my home town.
        accepted:
          - 안 와요
          - 오지 않습니다
          - 내리지 않아요
          - 안 내려요
      - ko: 이 아파트는 밤에도 [조용하지 않아요].
        vi: Chung cư này ngay cả ban đêm cũng không yên tĩnh.
        en: This block of flats is not quiet even at night.
        accepted:
          - 안 조용해요
          - 조용하지 않습니다
          - 밤에도 이 아파트는 조용하지 않아요.
      - ko: 어제는 바람이 [불지 않았어요].
        vi: Hôm qua gió không thổi.
        en: The wind did not blow yesterday.
        accepted:
          - 안 불었어요
          - 불지 않았습니다
  - title: -(으)ㄹ 거예요
    meaning:
      vi: “Sẽ”. Nói dự định hoặc phỏng đoán.
      en: “Going to” for a plan, or “will probably” for a guess.
    usage:
      vi: |
        Sau nguyên âm thêm ㄹ 거예요 (갈 거예요), sau phụ âm thêm 을 거예요 (먹을 거예요). Gốc có ㄹ chỉ thêm 거예요 (살 거예요). 듣다 → 들을 거예요, 춥다 → 추울 거예요. 거 đọc là [꺼].
        Nói về việc của mình thì đó là dự định, như “sẽ”, “định”. Nói về thời tiết hay người khác thì thường là phỏng đoán, như “chắc sẽ”.
      en: |
        Add ㄹ 거예요 after a vowel (갈 거예요) and 을 거예요 after a consonant (먹을 거예요). A stem in ㄹ adds only 거예요 (살 거예요). Note 듣다 → 들을 거예요 and 춥다 → 추울 거예요. 거 is said [꺼].
        About your own actions it gives a plan, like “going to”. About the weather or other people it is often a guess.
    mistake:
      vi: 'Viết theo cách đọc: ✗ 갈 꺼에요 → 갈 거예요.'
      en: 'Spelling it as it sounds: ✗ 갈 꺼에요 → 갈 거예요.'
    examples:
      - ko: 주말에 침대를 [바꿀 거예요].
        vi: Cuối tuần tôi sẽ đổi giường.
        en: I am going to change my bed for another at the weekend.
        accepted:
          - 바꿀 겁니다
          - 바꾸려고 해요
          - 침대를 주말에 바꿀 거예요.
      - ko: 오늘 저녁은 집에서 [먹을 거예요].
        vi: Bữa tối nay tôi sẽ ăn ở nhà.
        en: I am going to eat dinner at home tonight.
        accepted:
          - 먹을 겁니다
          - 먹으려고 해요
      - ko: 내일은 아마 [추울 거예요].
        vi: Ngày mai chắc trời sẽ lạnh.
        en: It will probably be cold tomorrow.
        accepted:
          - 추울 겁니다
          - 아마 내일은 추울 거예요.
      - ko: 봄부터 학교 근처에서 [살 거예요].
        vi: Từ mùa xuân tôi sẽ sống gần trường.
        en: From the spring I am going to live near the school.
        accepted:
          - 살 겁니다
          - 살려고 해요
          - 학교 근처에서 봄부터 살 거예요.
  - title: -고 있다
    meaning:
      vi: “Đang”. Hành động đang diễn ra hoặc đang tiếp diễn trong thời gian này.
      en: '“Be doing”: an action that is under way now or these days.'
    usage:
      vi: |
        Bỏ 다 của động từ rồi thêm 고 있어요. Quá khứ là -고 있었어요. Với 입다, 신다, mẫu này còn chỉ trạng thái đang mặc, đang đi giày.
        “Đang” đi được với tính từ (“đang bận”), nhưng -고 있다 chỉ đi với động từ.
      en: |
        Drop 다 from a verb and add 고 있어요. The past is -고 있었어요. With 입다 and 신다 it also means “be wearing”.
        It is optional where English “-ing” is not: 비가 와요 already means “it is raining”. It never gives a future plan, as “I am leaving tomorrow” does.
    mistake:
      vi: 'Dịch “đang bận” từng chữ: ✗ 지금 바쁘고 있어요 → 지금 바빠요.'
      en: 'Using it for a plan: ✗ 내일 부산에 가고 있어요 → 내일 부산에 갈 거예요.'
    examples:
      - ko: 지금 밖에 비가 [오고 있어요].
        vi: Bây giờ ngoài trời đang mưa.
        en: It is raining outside now.
        accepted:
          - 와요
          - 내리고 있어요
          - 오고 있습니다
          - 밖에 지금 비가 오고 있어요.
      - ko: 아기가 방에서 [자고 있어요].
        vi: Em bé đang ngủ trong phòng.
        en: The baby is sleeping in the bedroom.
        accepted:
          - 자요
          - 자고 있습니다
          - 방에서 아기가 자고 있어요.
      - ko: 요즘 한국어를 [배우고 있어요].
        vi: Dạo này tôi đang học tiếng Hàn.
        en: I am learning Korean these days.
        accepted:
          - 배워요
          - 공부하고 있어요
          - 배우고 있습니다
          - 한국어를 요즘 배우고 있어요.
      - ko: 그때 저는 음악을 [듣고 있었어요].
        vi: Lúc đó tôi đang nghe nhạc.
        en: I was listening to music at the time.
        accepted:
          - 듣고 있었습니다
          - 저는 그때 음악을 듣고 있었어요.
  - title: -네요
    meaning:
      vi: “…quá!”, “…nhỉ!”. Thốt lên về điều mình vừa thấy, vừa nhận ra.
      en: Shows that you have just noticed something, with mild surprise or admiration.
    usage:
      vi: |
        Bỏ 다 rồi thêm 네요. Gốc có ㄹ thì bỏ ㄹ (불다 → 부네요). Quá khứ là -았네요/었네요. Âm cuối đổi theo ㄴ: 춥네요 đọc là [춤네요].
        Giống “ồ, rộng quá nhỉ”, đây là phản ứng tại chỗ. Không dùng để báo cho người khác điều mình đã biết từ trước.
      en: |
        Drop 다 and add 네요. A final ㄹ drops (불다 → 부네요), and the past is -았네요/었네요. 춥네요 is said [춤네요].
        English does this with “oh” or “how big it is!” It is a reaction on the spot, so do not use it to pass on what you already knew.
    mistake:
      vi: 'Gắn vào dạng đã chia thay vì gốc từ: ✗ 추워네요 → 춥네요.'
      en: 'Adding it to the polite form instead of the stem: ✗ 추워네요 → 춥네요.'
    examples:
      - ko: 와, 거실이 정말 [넓네요]!
        vi: Ồ, phòng khách rộng thật đấy!
        en: Wow, how spacious the living room is!
        accepted:
          - 넓군요
          - 와, 정말 거실이 넓네요!
      - ko: 어, 밖에 눈이 [오네요]!
        vi: Ơ, ngoài trời tuyết rơi kìa!
        en: Oh, it is snowing outside!
        accepted:
          - 내리네요
          - 오는군요
      - ko: 오늘은 바람이 많이 [부네요].
        vi: Hôm nay gió thổi mạnh quá nhỉ.
        en: My, the wind is blowing hard today.
        accepted:
          - 부는군요
      - ko: 아, 벌써 비가 [그쳤네요].
        vi: A, mưa đã tạnh rồi này.
        en: Oh, the rain has stopped already.
        accepted:
          - 그쳤군요
          - 아, 비가 벌써 그쳤네요.
