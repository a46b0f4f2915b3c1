name:
  vi: Gọi món và nhờ giúp
  en: Ordering and asking
  ko: 주문과 부탁
description:
  vi: Kể ra các món cần gọi, mời và nhờ người khác một cách lịch sự.
  en: List what you want, invite people to do things and ask for a favour politely.
  ko: 음식을 주문하고 공손하게 권하거나 부탁합니다.
points:
  - title: 하고, 와/과
    pattern: N하고, 와/과
    meaning:
      vi: “Và” khi nối hai danh từ; “với” khi nói cùng làm với ai.
      en: “And” between nouns, or “with” a person.
    usage:
      vi: |
        하고 gắn được sau mọi danh từ và hay dùng khi nói. 와/과 thiên về văn viết: 과 sau phụ âm (빵과), 와 sau nguyên âm (우유와). Cả hai viết liền với danh từ đứng trước.
        Khác với “và”, chúng chỉ nối danh từ, không nối hai câu. Với nghĩa “với”, phía sau thường có 같이.
      en: |
        하고 follows any noun and is common in speech. 와/과 is more usual in writing: 과 after a consonant (빵과), 와 after a vowel (우유와). Both are joined to the noun before.
        Unlike “and”, they link only nouns, never clauses. When they mean “with”, 같이 often follows.
    mistake:
      vi: 'Đảo 와 và 과: ✗ 빵와 우유 → 빵과 우유. Hãy nhớ: có patchim thì dùng 과.'
      en: 'Swapping the two forms: ✗ 빵와 우유 → 빵과 우유. Here the form that starts with a consonant follows a consonant.'
    examples:
      - ko: 이거[하고] 김밥 주세요.
        vi: Cho tôi món này và cơm cuộn.
        en: This one and gimbap, please.
        accepted:
          - 와
          - 랑
      - ko: 아침에 빵[과] 계란을 먹었어요.
        vi: Buổi sáng tôi đã ăn bánh mì và trứng.
        en: I had bread and eggs in the morning.
        accepted:
          - 하고
          - 이랑
          - 빵과 계란을 아침에 먹었어요.
      - ko: 시장에서 딸기[와] 수박을 샀어요.
        vi: Tôi đã mua dâu tây và dưa hấu ở chợ.
        en: I bought strawberries and a watermelon at the market.
        accepted:
          - 하고
          - 랑
          - 딸기와 수박을 시장에서 샀어요.
      - ko: 민수 씨[하고] 같이 저녁을 먹어요.
        vi: Tôi ăn tối cùng với Minsu.
        en: I am having dinner with Minsu.
        accepted:
          - 와
          - 랑
          - 저녁을 민수 씨하고 같이 먹어요.
          - 민수 씨하고 저녁을 같이 먹어요.
  - title: -(으)세요
    meaning:
      vi: “Hãy…”, “mời…”. Yêu cầu hoặc mời người nghe làm gì một cách lịch sự.
      en: '“Please do”: a polite instruction or invitation.'
    usage:
      vi: |
        Gốc kết thúc bằng nguyên âm thêm 세요 (오세요), bằng phụ âm thêm 으세요 (앉으세요). Gốc có ㄹ thì bỏ ㄹ (만들다 → 만드세요); 듣다 thành 들으세요.
        Như ta nói “mời bác dùng cơm” thay cho “ăn”, tiếng Hàn cũng có từ kính trọng riêng: 먹다 và 마시다 → 드세요, 자다 → 주무세요.
      en: |
        Add 세요 after a vowel (오세요) and 으세요 after a consonant (앉으세요). A final ㄹ drops (만들다 → 만드세요), and 듣다 gives 들으세요.
        The “please” is built in, so no extra word is needed. Some verbs are replaced by respectful ones: 먹다 and 마시다 → 드세요, 자다 → 주무세요.
    mistake:
      vi: 'Mời người lớn ăn mà dùng 먹다: ✗ 많이 먹으세요 → 많이 드세요.'
      en: 'Using 먹다 to invite an elder to eat: ✗ 많이 먹으세요 → 많이 드세요.'
    examples:
      - ko: 손님, 여기 [앉으세요].
        vi: Mời quý khách ngồi đây ạ.
        en: Please sit here, sir.
        accepted:
          - 앉으십시오
      - ko: 내일 열 시에 [오세요].
        vi: Ngày mai anh hãy đến lúc mười giờ.
        en: Please come at ten tomorrow.
        accepted:
          - 오십시오
      - ko: 잠깐만 여기에서 [기다리세요].
        vi: Chị hãy đợi ở đây một lát.
        en: Please wait here a moment.
        accepted:
          - 기다리십시오
          - 기다려 주세요
          - 여기에서 잠깐만 기다리세요.
      - ko: 제 말을 잘 [들으세요].
        vi: Các bạn hãy nghe kỹ lời tôi nói.
        en: Please listen carefully to what I say.
        accepted:
          - 들으십시오
          - 들어 주세요
  - title: -아/어 주다
    meaning:
      vi: Làm việc gì “giúp”, “cho” ai. Dạng -아/어 주세요 dùng để nhờ.
      en: To do something for someone. As -아/어 주세요 it asks a favour.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 주다: 읽어 주다, 사 주다, 말해 주다, 써 주다. 돕다 thành 도와주다, viết liền.
        주다 vốn nghĩa là “cho”, nên mẫu này rất gần với “đọc cho”, “viết giúp”. 쓰세요 là bảo người ta viết, còn 써 주세요 là nhờ viết giúp mình. Thêm 좀 thì lời nhờ nhẹ nhàng hơn.
      en: |
        Take the -아요/어요 form, drop 요 and add 주다: 읽어 주다, 사 주다, 말해 주다, 써 주다. 돕다 gives 도와주다, written as one word.
        English adds “for me”; Korean adds the verb “give”. 쓰세요 tells someone to write, while 써 주세요 asks them to do it for you. 좀 softens the request.
    mistake:
      vi: 'Gắn 주세요 thẳng vào gốc từ: ✗ 기다리 주세요 → 기다려 주세요.'
      en: 'Joining 주세요 to the bare stem: ✗ 기다리 주세요 → 기다려 주세요.'
    examples:
      - ko: 이 메뉴 좀 [읽어 주세요].
        vi: Đọc giúp tôi thực đơn này với.
        en: Please read this menu for me.
        accepted:
          - 읽어 줘요
      - ko: 민수 씨가 커피를 [사 줬어요].
        vi: Minsu đã mua cà phê cho tôi.
        en: Minsu bought me a coffee.
        accepted:
          - 사 주었어요
          - 커피를 민수 씨가 사 줬어요.
      - ko: 다시 한번 [말해 주세요].
        vi: Anh nói lại giúp tôi một lần nữa.
        en: Please say that again for me.
        accepted:
          - 말씀해 주세요
          - 말해 줘요
      - ko: 여기에 가게 이름을 [써 주세요].
        vi: Chị viết giúp tôi tên cửa hàng vào đây.
        en: Please write the name of the shop here for me.
        accepted:
          - 적어 주세요
          - 써 줘요
          - 가게 이름을 여기에 써 주세요.
  - title: 만
    pattern: N만
    meaning:
      vi: “Chỉ… thôi”. Giới hạn vào một thứ và loại trừ những thứ khác.
      en: '“Only” or “just”: this and nothing else.'
    usage:
      vi: |
        Gắn 만 sau danh từ hoặc số lượng. Nó thường thế chỗ 이/가 và 을/를, nhưng đứng sau 에 và 에서: 주말에만.
        “Chỉ” đứng trước động từ, còn 만 đứng ngay sau thứ được giới hạn, gần với vị trí của “thôi”: 물만 마셔요 là “chỉ uống nước thôi”.
      en: |
        Add 만 to a noun or an amount. It usually replaces 이/가 and 을/를, but follows 에 and 에서: 주말에만.
        “Only” can wander about an English sentence. 만 stays on the word that it limits: 저만 마셔요 (only I drink), 물만 마셔요 (I drink only water).
    mistake:
      vi: 'Đặt 만 sau 을/를: ✗ 물을만 마셔요 → 물만 마셔요.'
      en: 'Putting it after 을/를: ✗ 물을만 마셔요 → 물만 마셔요.'
    examples:
      - ko: 아침에는 우유[만] 마셔요.
        vi: Buổi sáng tôi chỉ uống sữa.
        en: In the morning I drink only milk.
      - ko: 사과 한 개[만] 주세요.
        vi: Cho tôi một quả táo thôi.
        en: Just one apple, please.
      - ko: 우리 가족 중에서 저[만] 한국에 살아요.
        vi: Trong gia đình, chỉ có tôi sống ở Hàn Quốc.
        en: Of my family, only I live in Korea.
      - ko: 투안 씨는 주말에[만] 맥주를 마셔요.
        vi: Anh Tuấn chỉ uống bia vào cuối tuần.
        en: Tuấn drinks beer only at weekends.
        accepted:
          - 투안 씨는 맥주를 주말에만 마셔요.
          - 주말에만 투안 씨는 맥주를 마셔요.
