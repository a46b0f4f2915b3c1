name:
  vi: Nối câu và so sánh
  en: Joining and comparing
  ko: 연결과 비교
description:
  vi: Nối hai ý trong một câu, so sánh đồ vật và nói theo lối trang trọng.
  en: Join two ideas in a sentence, compare things and speak formally.
  ko: 두 문장을 잇고 물건을 비교하며 격식을 갖추어 말합니다.
points:
  - title: -고
    meaning:
      vi: “Và”, “rồi”, “còn”. Nối hai đặc điểm, hai sự việc hoặc hai hành động nối tiếp.
      en: “And” or “and then”, between verbs, adjectives or clauses.
    usage:
      vi: |
        Bỏ 다 rồi thêm 고; gốc từ không bao giờ biến đổi: 싸고, 먹고, 듣고. Danh từ đi với (이)고.
        Một đuôi này làm việc của cả “vừa rẻ vừa tốt” lẫn “ăn rồi đi”. Khi kể các hành động nối tiếp trong quá khứ, chỉ cần chia thì ở động từ cuối.
      en: |
        Drop 다 and add 고. The stem never changes: 싸고, 먹고, 듣고. Nouns take (이)고.
        English puts both verbs in the past in “I ate and left”. For one action after another, Korean marks the tense on the last verb only.
    mistake:
      vi: 'Dùng 하고 của danh từ để nối tính từ: ✗ 싸요 하고 좋아요 → 싸고 좋아요.'
      en: 'Using the “and” that belongs to nouns: ✗ 싸요 하고 좋아요 → 싸고 좋아요.'
    examples:
      - ko: 이 운동화는 [가볍고] 예뻐요.
        vi: Đôi giày thể thao này vừa nhẹ vừa đẹp.
        en: These trainers are light and pretty.
      - ko: 어제 저녁을 [먹고] 백화점에 갔어요.
        vi: Hôm qua tôi ăn tối rồi đi trung tâm thương mại.
        en: Yesterday I had dinner and then went to the department store.
        accepted:
          - 먹고 나서
          - 먹고서
      - ko: 언니는 치마를 [입고] 저는 바지를 입었어요.
        vi: Chị tôi đã mặc váy, còn tôi mặc quần.
        en: My sister wore a skirt and I wore trousers.
        accepted:
          - 입었고
      - ko: 우리 교실은 [넓고] 조용해요.
        vi: Lớp học của chúng tôi rộng và yên tĩnh.
        en: Our classroom is spacious and quiet.
  - title: -지만
    meaning:
      vi: “Nhưng”. Nối hai ý trái ngược nhau.
      en: '“But”: it joins two ideas that pull against each other.'
    usage:
      vi: |
        Bỏ 다 rồi thêm 지만, gốc từ giữ nguyên: 작지만, 어렵지만. Việc đã qua thì dùng -았지만/었지만.
        “Nhưng” mở đầu vế sau, còn -지만 khép lại vế trước, nên bạn ngắt hơi sau nó. Không cần cặp từ như “tuy… nhưng…”. Muốn mở đầu một câu mới, hãy dùng 하지만.
      en: |
        Drop 다 and add 지만, with no change to the stem: 작지만, 어렵지만. For the past, use -았지만/었지만.
        “But” opens the second clause; -지만 closes the first, so the pause comes after it. To start a new sentence with “but”, use 하지만.
    mistake:
      vi: 'Gắn vào dạng đã chia: ✗ 어려워지만 재미있어요 → 어렵지만 재미있어요.'
      en: 'Adding it to the polite form instead of the stem: ✗ 어려워지만 재미있어요 → 어렵지만 재미있어요.'
    examples:
      - ko: 한국어는 [어렵지만] 재미있어요.
        vi: Tiếng Hàn khó nhưng thú vị.
        en: Korean is difficult but fun.
        accepted:
          - 어려운데
      - ko: 이 구두는 [예쁘지만] 너무 비싸요.
        vi: Đôi giày này đẹp nhưng đắt quá.
        en: These shoes are pretty but too expensive.
        accepted:
          - 예쁜데
      - ko: 가게는 [작지만] 손님이 많아요.
        vi: Cửa hàng nhỏ nhưng đông khách.
        en: The shop is small but has many customers.
        accepted:
          - 작은데
      - ko: 시장에 [갔지만] 옷은 안 샀어요.
        vi: Tôi đã ra chợ nhưng không mua quần áo.
        en: I went to the market but did not buy any clothes.
        accepted:
          - 갔는데
  - title: -ㅂ니다/습니다
    meaning:
      vi: Đuôi câu trang trọng của động từ và tính từ.
      en: The formal polite ending of verbs and adjectives.
    usage:
      vi: |
        Gốc kết thúc bằng nguyên âm thêm ㅂ니다 (갑니다), bằng phụ âm thêm 습니다 (먹습니다). Gốc có ㄹ thì bỏ ㄹ rồi thêm ㅂ니다 (팔다 → 팝니다). Câu hỏi dùng -ㅂ니까/습니까; quá khứ là -았습니다/었습니다. ㅂ ở đây đọc là [ㅁ]: [감니다].
        Nghĩa không khác -아요/어요, nhưng giọng điệu giống khi ta “thưa”, “báo cáo”. Bạn sẽ gặp nó trong bản tin, thông báo và khi nói với khách hay cấp trên.
      en: |
        Add ㅂ니다 after a vowel (갑니다) and 습니다 after a consonant (먹습니다). A final ㄹ drops (팔다 → 팝니다). Questions end in -ㅂ니까/습니까, and the past is -았습니다/었습니다. The ㅂ is said as m: [감니다].
        It means the same as -아요/어요, in the tone of “we regret to announce”. You hear it in the news, in announcements and from staff to customers.
    mistake:
      vi: 'Quên bỏ ㄹ: ✗ 서울에 살습니다 → 서울에 삽니다.'
      en: 'Keeping the ㄹ: ✗ 서울에 살습니다 → 서울에 삽니다.'
    examples:
      - ko: 이 바지는 허리가 조금 [큽니다].
        vi: Chiếc quần này phần eo hơi to ạ. (trang trọng)
        en: These trousers are a little big at the waist. (formal)
        accepted:
          - 이 바지는 조금 허리가 큽니다.
      - ko: 주말에는 손님이 [많습니다].
        vi: Cuối tuần có nhiều khách ạ. (trang trọng)
        en: There are many customers at weekends. (formal)
      - ko: 저희 가게에서는 모자도 [팝니다].
        vi: Cửa hàng chúng tôi bán cả mũ ạ. (trang trọng)
        en: Our shop sells hats too. (formal)
        accepted:
          - 판매합니다
      - ko: 저는 작년에 한국에 [왔습니다].
        vi: Tôi đến Hàn Quốc năm ngoái ạ. (trang trọng)
        en: I came to Korea last year. (formal)
        accepted:
          - 작년에 저는 한국에 왔습니다.
          - 저는 한국에 작년에 왔습니다.
  - title: 보다
    pattern: N보다
    meaning:
      vi: “Hơn”, “so với”. Đánh dấu đối tượng được đem ra làm mốc so sánh.
      en: '“Than”: it marks what something is compared with.'
    usage:
      vi: |
        Gắn 보다 vào danh từ làm mốc và đặt trước tính từ. “A to hơn B” thành “A – B보다 – to”: 수박이 사과보다 커요.
        Dễ nhớ nhất là hiểu B보다 thành “so với B”. Có thể thêm 더 trước tính từ để nhấn mạnh. Tiểu từ này không liên quan đến nghĩa “xem” của động từ 보다.
      en: |
        Add 보다 to the noun that would follow “than”, and put it before the adjective: 수박이 사과보다 커요.
        The adjective has no “-er” form. 더 (more) may go before it, but is optional. Do not confuse this particle with the verb 보다, “to see”.
    mistake:
      vi: 'Gắn 보다 nhầm danh từ. Muốn nói “dưa hấu to hơn táo”: ✗ 수박보다 사과가 커요 → 수박이 사과보다 커요.'
      en: 'Putting it before the second noun, like “than”: ✗ 수박이 보다 사과 커요 → 수박이 사과보다 커요.'
    examples:
      - ko: 시장이 백화점[보다] 싸요.
        vi: Ở chợ rẻ hơn ở trung tâm thương mại.
        en: The market is cheaper than the department store.
        accepted:
          - 백화점보다 시장이 싸요.
      - ko: 동생이 저[보다] 키가 커요.
        vi: Em tôi cao hơn tôi.
        en: My younger brother is taller than me.
        accepted:
          - 저보다 동생이 키가 커요.
          - 동생이 키가 저보다 커요.
      - ko: 오늘은 어제[보다] 더 바빠요.
        vi: Hôm nay tôi còn bận hơn hôm qua.
        en: I am busier today than yesterday.
        accepted:
          - 어제보다 오늘은 더 바빠요.
      - ko: 저는 빨간색[보다] 파란색이 좋아요.
        vi: Tôi thích màu xanh dương hơn màu đỏ.
        en: I like blue better than red.
        accepted:
          - 보다는
          - 저는 파란색이 빨간색보다 좋아요.
          - 빨간색보다 저는 파란색이 좋아요.
