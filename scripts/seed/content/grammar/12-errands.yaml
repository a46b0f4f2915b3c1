name:
  vi: Gửi đồ và làm thủ tục
  en: Errands
  ko: 볼일 보기
description:
  vi: Nói gửi cho ai, hứa làm gì, làm gì trước và với điều kiện nào.
  en: Say who something is for, make a promise, and say what comes first and on what condition.
  ko: 받는 사람, 약속, 일의 순서와 조건을 말합니다.
points:
  - title: 에게/한테
    meaning:
      vi: “Cho, với” ai đó. Đánh dấu người nhận hành động.
      en: “To” a person. It marks who receives something.
    usage:
      vi: |
        Gắn thẳng vào danh từ chỉ người hoặc con vật, có patchim hay không cũng vậy: 친구에게, 동생한테. 한테 hay dùng khi nói, 에게 hay dùng khi viết. Với người cần kính trọng, dùng 께.

        Tiếng Việt nói “gửi cho bạn” và “gửi cho công ty” như nhau, nhưng tiếng Hàn dùng 에 cho nơi chốn, cơ quan. Đi với 받다, 배우다, 빌리다 thì 에게(서), 한테(서) có nghĩa là “từ” ai.
      en: |
        Add it to any noun for a person or an animal: 친구에게, 동생한테. 한테 is commoner in speech and 에게 in writing. For someone you honour, use 께.

        English says “ask him” and “phone her” with no “to”, but Korean uses this particle with 묻다 and 전화하다. A place or an organisation takes 에. With 받다, 배우다 and 빌리다, 에게(서) and 한테(서) mean “from”.
    mistake:
      vi: 'Nơi chốn, cơ quan đi với 에: ✗ 은행에게 전화했어요 → 은행에 전화했어요.'
      en: 'A place takes 에: ✗ 은행에게 전화했어요 → 은행에 전화했어요.'
    examples:
      - ko: 고향 친구[에게] 편지를 썼어요.
        vi: Tôi đã viết thư cho bạn ở quê.
        en: I wrote a letter to a friend back home.
        accepted:
          - 한테
          - 편지를 고향 친구에게 썼어요.
      - ko: 동생[한테] 소포를 보낼 거예요.
        vi: Tôi sẽ gửi bưu kiện cho em.
        en: I am going to send a parcel to my younger sibling.
        accepted:
          - 에게
          - 소포를 동생한테 보낼 거예요.
      - ko: 이 서류를 저 직원[에게] 주세요.
        vi: Hãy đưa giấy tờ này cho nhân viên đằng kia.
        en: Give this document to the clerk over there.
        accepted:
          - 한테
          - 저 직원에게 이 서류를 주세요.
      - ko: 지금 누구[한테] 전화해요?
        vi: Bạn đang gọi điện cho ai thế?
        en: Who are you phoning now?
        accepted:
          - 에게
          - 누구한테 지금 전화해요?
  - title: -(으)ㄹ게요
    meaning:
      vi: “Tôi sẽ… nhé”. Hứa hoặc nhận làm một việc với người nghe.
      en: “I’ll…”, as a promise or an offer to the listener.
    usage:
      vi: |
        Gốc có patchim thêm -을게요 (받을게요), gốc không có patchim thêm -ㄹ게요 (보낼게요). Gốc tận cùng bằng ㄹ chỉ thêm 게요 (걸게요); 듣다 thành 들을게요.

        Chỉ dùng cho “tôi”, “chúng tôi” và không dùng để hỏi. -(으)ㄹ 거예요 chỉ thông báo kế hoạch; -(으)ㄹ게요 có tính đến người nghe, như khi ta nói “để tôi làm cho” hoặc thêm “nhé”.
      en: |
        Add -을게요 after a consonant (받을게요) and -ㄹ게요 after a vowel (보낼게요). A stem in ㄹ adds only 게요 (걸게요); 듣다 gives 들을게요.

        The subject is always “I” or “we”, and it is never a question. It differs from -(으)ㄹ 거예요 as “I’ll call you” differs from “I’m going to call”: it is said with the listener in mind.
    mistake:
      vi: 'Đọc là [께요] nhưng viết là 게요: ✗ 전화할께요 → 전화할게요.'
      en: 'It sounds like 께요 but is spelt 게요: ✗ 전화할께요 → 전화할게요.'
    examples:
      - ko: 제가 나중에 다시 [전화할게요].
        vi: Lát nữa tôi sẽ gọi lại nhé.
        en: I’ll phone again later.
        accepted:
          - 나중에 제가 다시 전화할게요.
      - ko: 주소는 문자로 [보낼게요].
        vi: Địa chỉ thì tôi sẽ gửi qua tin nhắn nhé.
        en: I’ll send you the address by text.
      - ko: 택배는 제가 [받을게요].
        vi: Hàng giao đến thì để tôi nhận cho.
        en: I’ll take in the delivery.
        accepted:
          - 제가 택배는 받을게요.
      - ko: 그럼 오늘 통장을 [만들게요].
        vi: Vậy hôm nay tôi sẽ làm sổ tài khoản nhé.
        en: Then I’ll open an account today.
        accepted:
          - 그럼 통장을 오늘 만들게요.
  - title: -기 전에
    meaning:
      vi: “Trước khi” làm một việc.
      en: “Before” doing something.
    usage:
      vi: |
        Thêm -기 전에 thẳng vào gốc động từ; gốc không biến đổi: 가기 전에, 먹기 전에, 듣기 전에. Với danh từ chỉ cần thêm 전에: 식사 전에, 삼 일 전에.

        전 là chữ “tiền” (前). Vế có -기 전에 đứng trước vế chính và không chia thì, kể cả khi chuyện đã qua.
      en: |
        Add -기 전에 straight to a verb stem, which never changes: 가기 전에, 먹기 전에, 듣기 전에. A noun takes 전에 alone: 식사 전에, or 삼 일 전에 for “three days ago”.

        English says “before I came”, but Korean puts no tense here: the last verb shows when it all happened.
    mistake:
      vi: 'Không chia quá khứ trước -기 전에: ✗ 한국에 왔기 전에 → 한국에 오기 전에.'
      en: 'It takes no past marker: ✗ 한국에 왔기 전에 → 한국에 오기 전에.'
    examples:
      - ko: 소포를 [부치기 전에] 주소를 확인하세요.
        vi: Hãy kiểm tra địa chỉ trước khi gửi bưu kiện.
        en: Check the address before you post the parcel.
        accepted:
          - 부치시기 전에
      - ko: 한국에 [오기 전에] 비자를 받았어요.
        vi: Tôi đã nhận visa trước khi sang Hàn Quốc.
        en: I got a visa before I came to Korea.
      - ko: 은행이 문을 [닫기 전에] 빨리 갑시다.
        vi: Chúng ta đi nhanh trước khi ngân hàng đóng cửa nào.
        en: Let’s hurry before the bank closes.
      - ko: 카드를 [만들기 전에] 신청서를 써야 돼요.
        vi: Trước khi làm thẻ, bạn phải viết đơn đăng ký.
        en: You have to fill in a form before you get a card made.
        accepted:
          - 만드시기 전에
  - title: -(으)면
    meaning:
      vi: “Nếu… thì…”, hoặc “khi, hễ… thì…”.
      en: “If”, or “when” something happens.
    usage:
      vi: |
        Gốc có patchim thêm -으면 (있으면). Gốc không có patchim hoặc có patchim ㄹ thêm -면 (가면, 멀면). 듣다 thành 들으면, 무겁다 thành 무거우면.

        Một mình -(으)면 ở cuối vế điều kiện đã thay cho cả cặp “nếu… thì”. Nó cũng dùng cho việc chắc chắn sẽ đến: 도착하면 전화하세요 là “đến nơi thì gọi nhé”.
      en: |
        Add -으면 after a consonant (있으면) and -면 after a vowel or ㄹ (가면, 멀면). 듣다 gives 들으면 and 무겁다 gives 무거우면.

        The condition comes first. It covers both “if” and the “when” of “call me when you arrive”, but not “when” for one event in the past.
    mistake:
      vi: 'Gốc tận cùng bằng ㄹ không thêm 으: ✗ 주소를 알으면 → 주소를 알면.'
      en: 'A stem in ㄹ takes no 으: ✗ 주소를 알으면 → 주소를 알면.'
    examples:
      - ko: 현금이 [없으면] 카드로 내세요.
        vi: Nếu không có tiền mặt thì bạn trả bằng thẻ nhé.
        en: If you have no cash, pay by card.
        accepted:
          - 없으시면
      - ko: 소포가 [도착하면] 저한테 연락해 주세요.
        vi: Khi bưu kiện đến thì hãy liên lạc với tôi nhé.
        en: Please contact me when the parcel arrives.
      - ko: 상자가 [무거우면] 요금이 더 비싸요.
        vi: Nếu thùng nặng thì cước đắt hơn.
        en: If the box is heavy, the charge is higher.
      - ko: 지영 씨 전화번호를 [알면] 좀 가르쳐 주세요.
        vi: Nếu bạn biết số điện thoại của Jiyeong thì cho tôi xin với.
        en: If you know Jiyeong’s number, please tell me.
        accepted:
          - 아시면
