name:
  vi: Thể hiện sự kính trọng
  en: Showing respect
  ko: 높임말 쓰기
description:
  vi: Nói về ông bà, thầy cô cho phải phép, ngỏ lời giúp người trên và hỏi lại cho chắc.
  en: Speak properly of your elders and teachers, offer them help, and check what you think you know.
  ko: 윗사람을 높여 말하고, 도움을 제안하고, 아는 것을 확인합니다.
points:
  - title: -(으)시-
    meaning:
      vi: Tỏ lòng kính trọng với người làm chủ ngữ của câu.
      en: It shows respect for the person who is the subject of the sentence.
    usage:
      vi: |
        Chen -시- vào sau gốc không có patchim, -으시- sau gốc có patchim: 가시다, 읽으시다. ㄹ rơi mất: 살다 → 사시다. Hiện tại là -(으)세요 hoặc -(으)십니다, quá khứ là -(으)셨어요. Vài động từ có dạng riêng: 먹다 → 드시다, 자다 → 주무시다, 있다 (ở) → 계시다.

        Tiếng Việt tỏ ý kính trọng qua cách xưng hô; tiếng Hàn đổi cả động từ. 요 giống chữ “ạ”, hướng tới người nghe, còn -(으)시- hướng tới người được nói đến.
      en: |
        Put -시- after a stem that ends in a vowel and -으시- after a consonant: 가시다, 읽으시다. ㄹ drops: 살다 → 사시다. The present is -(으)세요 or -(으)십니다, and the past is -(으)셨어요. A few verbs have a form of their own: 먹다 → 드시다, 자다 → 주무시다, 있다 (to be somewhere) → 계시다.

        요 is polite to your listener; -(으)시- honours the person you are talking about.
    mistake:
      vi: 'Đừng dùng cho chính mình: ✗ 저는 베트남에서 오셨어요 → 저는 베트남에서 왔어요.'
      en: 'Never use it of yourself: ✗ 저는 베트남에서 오셨어요 → 저는 베트남에서 왔어요.'
    examples:
      - ko: 할아버지는 아침마다 신문을 [읽으세요].
        vi: Sáng nào ông tôi cũng đọc báo.
        en: My grandfather reads the paper every morning.
        accepted:
          - 읽으십니다
          - 읽으셔요
          - 아침마다 할아버지는 신문을 읽으세요.
      - ko: 선생님은 조금 전에 댁에 [가셨어요].
        vi: Cô giáo đã về nhà cách đây ít phút.
        en: The teacher went home a little while ago.
        accepted:
          - 가셨습니다
          - 조금 전에 선생님은 댁에 가셨어요.
      - ko: 우리 어머니는 꽃을 [좋아하세요].
        vi: Mẹ tôi thích hoa.
        en: My mother likes flowers.
        accepted:
          - 좋아하십니다
          - 좋아하셔요
      - ko: 부모님은 지금 하노이에 [사십니다].
        vi: Bố mẹ tôi hiện sống ở Hà Nội. (trang trọng)
        en: My parents now live in Hanoi. (formal)
        accepted:
          - 살고 계십니다
          - 지금 부모님은 하노이에 사십니다.
  - title: 께서
    pattern: N께서
    meaning:
      vi: Dạng kính trọng của 이/가, đứng sau chủ ngữ là người trên.
      en: The respectful form of 이/가, for a subject who is your elder or senior.
    usage:
      vi: |
        Gắn 께서 vào danh từ chỉ người, có patchim hay không cũng vậy: 할머니께서, 선생님께서. Động từ đi cùng cần có -(으)시-. Tương tự, 은/는 thành 께서는 và 도 thành 께서도.

        Khi trò chuyện, nói 할머니가 오셨어요 là đã đủ lễ phép; 께서 trang trọng hơn một bậc. Hãy phân biệt với 께, dạng kính trọng của 에게 (“cho ai”).
      en: |
        Add 께서 to the person, whatever the last sound: 할머니께서, 선생님께서. The verb then needs -(으)시-. In the same way, 은/는 becomes 께서는 and 도 becomes 께서도.

        In conversation, 할머니가 오셨어요 is polite enough; 께서 is one step more formal. Keep it apart from 께, the respectful form of 에게 (“to”).
    mistake:
      vi: 'Đã dùng 께서 thì động từ cũng phải ở dạng kính trọng: ✗ 할머니께서 자요 → 할머니께서 주무세요.'
      en: 'After 께서, the verb must be respectful too: ✗ 할머니께서 자요 → 할머니께서 주무세요.'
    examples:
      - ko: 할머니[께서] 방에서 주무세요.
        vi: Bà đang ngủ trong phòng ạ. (kính trọng)
        en: Grandmother is asleep in her room. (respectful)
        accepted:
          - 께서는
          - 방에서 할머니께서 주무세요.
      - ko: 선생님[께서] 저를 부르셨어요.
        vi: Thầy giáo đã gọi tôi. (kính trọng)
        en: The teacher called me over. (respectful)
      - ko: 아버지[께서] 이 시계를 주셨어요.
        vi: Bố đã cho tôi chiếc đồng hồ này. (kính trọng)
        en: My father gave me this watch. (respectful)
        accepted:
          - 이 시계를 아버지께서 주셨어요.
      - ko: 내일 사장님[께서] 공장에 오십니다.
        vi: Ngày mai giám đốc sẽ đến nhà máy. (kính trọng)
        en: The director is coming to the factory tomorrow. (respectful)
        accepted:
          - 사장님께서 내일 공장에 오십니다.
          - 내일 공장에 사장님께서 오십니다.
  - title: -아/어 드리다
    meaning:
      vi: “Làm giúp, làm cho” một người mà bạn kính trọng.
      en: To do something for a person whom you respect.
    usage:
      vi: |
        Chia như -아/어 주다 rồi thay 주다 bằng 드리다: 찾아 드리다, 읽어 드리다, 설명해 드리다. Người được giúp đi với 께. 도와드리다 viết liền.

        주다 và 드리다 khác nhau như “cho” và “biếu”. Để ngỏ lời giúp, hỏi -아/어 드릴까요?; để hứa, nói -아/어 드릴게요. Khi người trên làm giúp bạn thì dùng -아/어 주시다.
      en: |
        Build it like -아/어 주다, with 드리다 in place of 주다: 찾아 드리다, 읽어 드리다, 설명해 드리다. The person you help takes 께. 도와드리다 is written as one word.

        Offer with -아/어 드릴까요? and promise with -아/어 드릴게요. When an elder does something for you, use -아/어 주시다.
    mistake:
      vi: 'Khi nhờ người khác giúp mình, dùng 주세요: ✗ 제 사진 좀 찍어 드리세요 → 제 사진 좀 찍어 주세요.'
      en: 'To ask a favour for yourself, use 주세요: ✗ 제 사진 좀 찍어 드리세요 → 제 사진 좀 찍어 주세요.'
    examples:
      - ko: 할머니, 제가 가방을 [들어 드릴까요]?
        vi: Bà ơi, cháu xách túi giúp bà nhé?
        en: Grandma, shall I carry your bag for you?
        accepted:
          - 할머니, 가방을 제가 들어 드릴까요?
          - 제가 가방을 들어 드릴까요, 할머니?
      - ko: 어제 할아버지께 편지를 [읽어 드렸어요].
        vi: Hôm qua tôi đã đọc thư cho ông nghe.
        en: Yesterday I read a letter out to my grandfather.
        accepted:
          - 읽어 드렸습니다
          - 할아버지께 어제 편지를 읽어 드렸어요.
          - 어제 편지를 할아버지께 읽어 드렸어요.
      - ko: 선생님, 제가 사진을 [찍어 드릴게요].
        vi: Cô ơi, để em chụp ảnh cho cô ạ.
        en: Let me take a photo for you, Miss.
        accepted:
          - 찍어 드리겠습니다
          - 선생님, 사진을 제가 찍어 드릴게요.
      - ko: 어머니 생신에 미역국을 [끓여 드렸어요].
        vi: Vào sinh nhật mẹ, tôi đã nấu canh rong biển cho mẹ.
        en: I made seaweed soup for my mother on her birthday.
        accepted:
          - 끓여 드렸습니다
          - 만들어 드렸어요
  - title: -지요?
    meaning:
      vi: “…phải không?, …nhỉ?”. Hỏi lại điều bạn đã biết hoặc chờ người nghe đồng tình.
      en: “Isn’t it?” or “right?”. It checks what you already believe, or invites agreement.
    usage:
      vi: |
        Thêm -지요 thẳng vào gốc; gốc không biến đổi: 춥지요, 알지요. Quá khứ là -았지요/었지요, kính trọng là -(으)시지요. Danh từ thêm (이)지요: 학생이지요, 친구지요. Khi nói, 지요 thường rút thành 죠.

        추워요? là “có lạnh không?”, bạn chưa biết câu trả lời. 춥지요? là “lạnh nhỉ?”, một cách bắt chuyện rất quen thuộc. Người nghe thường đáp 네, 추워요.
      en: |
        Add -지요 straight to the stem, which never changes: 춥지요, 알지요. The past is -았지요/었지요 and the respectful form is -(으)시지요. A noun takes (이)지요: 학생이지요, 친구지요. In speech, 지요 usually shrinks to 죠.

        This one ending does the work of every English question tag. 추워요? really asks whether it is cold; 춥지요? expects a yes.
    mistake:
      vi: 'Dạng rút gọn viết là 죠: ✗ 맛있죠요?, ✗ 맛있져? → 맛있죠?'
      en: 'The short form is spelt 죠, and already holds 요: ✗ 맛있죠요?, ✗ 맛있져? → 맛있죠?'
    examples:
      - ko: 오늘 날씨가 정말 [춥지요]?
        vi: Hôm nay trời lạnh thật nhỉ?
        en: It is really cold today, isn’t it?
        accepted:
          - 춥죠
          - 날씨가 오늘 정말 춥지요?
      - ko: 호아 씨도 제 초대 문자를 [받았지요]?
        vi: Hoa cũng nhận được tin nhắn mời của tôi rồi phải không?
        en: You got my text with the invitation too, didn’t you, Hoa?
        accepted:
          - 받았죠
          - 받으셨지요
          - 받으셨죠
          - 제 초대 문자를 호아 씨도 받았지요?
      - ko: 명절에는 기차역에 사람이 [많지요]?
        vi: Dịp lễ Tết, ga tàu đông người nhỉ?
        en: The station is crowded during the holidays, isn’t it?
        accepted:
          - 많죠
          - 기차역에 명절에는 사람이 많지요?
      - ko: 선생님도 이 노래를 [아시지요]?
        vi: Thầy cũng biết bài hát này phải không ạ?
        en: You know this song too, don’t you, sir?
        accepted:
          - 아시죠
          - 이 노래를 선생님도 아시지요?
