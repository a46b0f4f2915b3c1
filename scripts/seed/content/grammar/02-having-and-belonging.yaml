name:
  vi: Có gì và của ai
  en: Having and belonging
  ko: 있는 것과 가진 것
description:
  vi: 'Nói về đồ vật và gia đình: có hay không có, của ai, ai cũng có.'
  en: 'Talk about things and family: what there is, whose it is and who has one too.'
  ko: 물건과 가족이 있는지 없는지, 누구의 것인지 말합니다.
points:
  - title: 이/가
    pattern: N이/가
    meaning:
      vi: Đánh dấu chủ ngữ, nhất là khi chủ ngữ là thông tin mới.
      en: Marks the subject, especially when it is new information.
    usage:
      vi: |
        Sau phụ âm dùng 이 (가방이), sau nguyên âm dùng 가 (시계가). Ba dạng cần nhớ riêng: 저 → 제가, 나 → 내가, 누구 → 누가.
        Tiếng Việt nhận ra chủ ngữ nhờ vị trí, tiếng Hàn nhờ tiểu từ. 저는 란이에요 trả lời câu “Bạn là ai?”, còn 제가 란이에요 trả lời câu “Ai là Lan?”, giống như “Chính tôi là Lan”.
      en: |
        Use 이 after a consonant (가방이) and 가 after a vowel (시계가). Three words change: 저 → 제가, 나 → 내가, 누구 → 누가.
        It often does the work of stress in English. 저는 란이에요 answers “Who are you?”, while 제가 란이에요 answers “Which of you is Lan?”, with the weight on “I”.
    mistake:
      vi: 'Quên đổi 저 thành 제: ✗ 저가 란이에요 → 제가 란이에요.'
      en: '저 must change before 가: ✗ 저가 란이에요 → 제가 란이에요.'
    examples:
      - ko: 어느 것[이] 민수 씨 가방이에요?
        vi: Cái nào là túi của Minsu?
        en: Which one is Minsu’s bag?
      - ko: 누가 의사예요? 우리 언니[가] 의사예요.
        vi: Ai là bác sĩ à? Chính chị tôi là bác sĩ.
        en: Who is the doctor? My older sister is.
      - ko: 아, 저기 우산[이] 있어요!
        vi: A, đằng kia có cái ô kìa!
        en: Oh, there is an umbrella over there!
      - ko: 어느 분이 란 씨예요? 제[가] 란이에요.
        vi: Vị nào là chị Lan ạ? Tôi là Lan đây.
        en: Which of you is Lan? I am.
  - title: 있다/없다
    meaning:
      vi: 있다 là “có”, 없다 là “không có”. Dùng cho cả sự sở hữu lẫn sự có mặt.
      en: 있다 is “to have” or “to be there”; 없다 is its opposite.
    usage:
      vi: |
        Danh từ + 이/가 + 있어요 hoặc 없어요. Dạng trang trọng là 있습니다, 없습니다. Đọc là [이써요], [업써요].
        Trật tự ngược với tiếng Việt: “tôi có em” thành 저는 동생이 있어요. Người có đi với 은/는, thứ được có đi với 이/가. “Không có” là một từ riêng, 없다, chứ không ghép từ phủ định với 있다.
      en: |
        Put 이/가 on the noun, then 있어요 or 없어요, said [이써요] and [업써요]. The formal forms are 있습니다 and 없습니다.
        One word covers both “have” and “there is”. 저는 동생이 있어요 is literally “as for me, a younger sibling exists”, so what you have is the subject, not the object.
    mistake:
      vi: 'Coi thứ mình có là tân ngữ như trong tiếng Việt: ✗ 우산을 있어요 → 우산이 있어요.'
      en: 'Treating it like “have”, with an object: ✗ 우산을 있어요 → 우산이 있어요.'
    examples:
      - ko: 저는 여동생이 [있어요].
        vi: Tôi có em gái.
        en: I have a younger sister.
        accepted:
          - 있습니다
      - ko: 죄송합니다. 지금 볼펜이 [없어요].
        vi: Xin lỗi, bây giờ tôi không có bút bi.
        en: Sorry, I do not have a pen at the moment.
        accepted:
          - 없습니다
      - ko: 민수 씨, 지우개 [있어요]?
        vi: Minsu ơi, bạn có tẩy không?
        en: Minsu, do you have a rubber?
        accepted:
          - 있습니까
          - 있으세요
      - ko: 우리 삼촌은 아이가 [없어요].
        vi: Chú tôi không có con.
        en: My uncle has no children.
        accepted:
          - 없습니다
          - 없으세요
  - title: 의
    pattern: N의
    meaning:
      vi: “Của”. Nối người sở hữu với vật được sở hữu.
      en: Joins an owner to what is owned, like the apostrophe and s in “Lan's book”.
    usage:
      vi: |
        Người sở hữu + 의 + vật: 란 씨의 책. Trật tự ngược với “sách của Lan”. Tiểu từ này thường được đọc là [에].
        저의 rút gọn thành 제, 나의 thành 내. Cũng như “của”, 의 hay được lược đi khi nói: 엄마 가방. Với gia đình mình, người Hàn thường dùng 우리: 우리 엄마 là “mẹ tôi”.
      en: |
        The owner comes first, as in “Lan's book”: 란 씨의 책. As a particle, 의 is usually said [에].
        저의 shortens to 제 and 나의 to 내. Speech often drops 의 altogether: 엄마 가방. For family, Koreans say “our” where English says “my”: 우리 엄마.
    mistake:
      vi: 'Giữ trật tự tiếng Việt khi nói “sách của bạn tôi”: ✗ 책의 친구 → 친구의 책.'
      en: 'Following the order of “the name of my friend”: ✗ 이름의 친구 → 친구의 이름.'
    examples:
      - ko: 이것은 할아버지[의] 안경이에요.
        vi: Đây là kính của ông tôi.
        en: These are my grandfather's glasses.
      - ko: 그것은 누구[의] 열쇠예요?
        vi: Đó là chìa khóa của ai?
        en: Whose key is that?
      - ko: 이모는 어머니[의] 여동생이에요.
        vi: Dì là em gái của mẹ.
        en: My aunt is my mother's younger sister.
      - ko: 한국[의] 수도는 서울이에요.
        vi: Thủ đô của Hàn Quốc là Seoul.
        en: The capital of Korea is Seoul.
  - title: 도
    pattern: N도
    meaning:
      vi: “Cũng”, “cả… nữa”. Thêm một người hay vật giống với điều vừa nói.
      en: “Also” or “too”, and “either” in a negative sentence.
    usage:
      vi: |
        Gắn 도 ngay sau danh từ, có patchim hay không cũng vậy. 도 thế chỗ 은/는, 이/가 và 을/를.
        “Cũng” đứng trước động từ, còn 도 bám vào đúng từ được thêm: 저도 책이 있어요 là “tôi cũng có sách”, 저는 책도 있어요 là “tôi có cả sách nữa”.
      en: |
        Add 도 to any noun. It takes the place of 은/는, 이/가 and 을/를.
        “I have a book too” can mean two things, but 도 goes on the very word that is added: 저도 책이 있어요 (I, as well as you) or 저는 책도 있어요 (a book, as well as a pen). It does not change in the negative.
    mistake:
      vi: 'Dùng chồng hai tiểu từ: ✗ 저는도 학생이에요 → 저도 학생이에요.'
      en: 'Keeping the old particle: ✗ 저는도 학생이에요 → 저도 학생이에요.'
    examples:
      - ko: 저[도] 베트남 사람이에요.
        vi: Tôi cũng là người Việt Nam.
        en: I am Vietnamese too.
      - ko: 형이 있어요. 그리고 누나[도] 있어요.
        vi: Tôi có anh trai. Tôi có cả chị gái nữa.
        en: I have an older brother. I have an older sister as well.
      - ko: 지갑이 없어요. 휴대폰[도] 없어요.
        vi: Ví không có. Điện thoại cũng không có.
        en: I have no wallet. I have no phone either.
      - ko: 이것[도] 란 씨 공책이에요?
        vi: Cái này cũng là vở của Lan à?
        en: Is this Lan's notebook too?
