name:
  vi: Tiếng Việt – những mẫu câu đầu tiên
  en: First patterns in Vietnamese
  ko: 베트남어 기초 문형
description:
  vi: Giới thiệu, đặt câu hỏi, nói việc đang diễn ra và so sánh.
  en: Say who someone is, ask a question, say what is happening, and compare.
  ko: 베트남어로 소개하고 질문하고, 지금 하는 일을 말하고 비교합니다.
language: vi
points:
  - title: là
    pattern: N + là + N
    meaning:
      vi: Nối hai danh từ để cho biết ai là ai, cái gì là cái gì.
      en: “Am”, “is” or “are”, between two nouns.
      ko: “~이다”. 두 명사를 이어 누구인지, 무엇인지 말합니다.
    usage:
      vi: |
        Đặt “là” giữa chủ ngữ và danh từ: Tôi là sinh viên. Từ này không đổi theo ngôi hay thời gian. Dạng phủ định: “không phải là”.

        Tính từ tự làm vị ngữ được, nên trước tính từ không cần “là”.
      en: |
        Put là between the subject and a noun: Tôi là sinh viên, “I am a student”. It never changes for person or time. The negative is không phải là.

        Unlike “to be”, it is not used before an adjective: “I am tired” is just Tôi mệt.
      ko: |
        주어와 명사 사이에 là를 넣습니다: Tôi là sinh viên(저는 대학생이에요). “이다”와 달리 명사 앞에 오고 형태가 바뀌지 않습니다. 부정은 không phải là입니다.

        한국어처럼 형용사는 그대로 서술어가 되므로 là를 붙이지 않습니다.
    mistake:
      vi: 'Không dùng “là” trước tính từ: ✗ Tôi là mệt → Tôi mệt.'
      en: 'An adjective needs no là: ✗ Tôi là mệt → Tôi mệt.'
      ko: '형용사 앞에는 là를 쓰지 않습니다: ✗ Tôi là mệt → Tôi mệt.'
    examples:
      - vi: Mẹ tôi [là] giáo viên.
        en: My mother is a teacher.
        ko: 우리 어머니는 교사예요.
        accepted:
          - làm
      - vi: Đây [là] xe máy của anh Nam.
        en: This is Nam’s motorbike.
        ko: 이것은 남 씨의 오토바이예요.
      - vi: Ngày mai [là] thứ Bảy.
        en: Tomorrow is Saturday.
        ko: 내일은 토요일이에요.
      - vi: Tôi không phải [là] người Hà Nội.
        en: I am not from Hanoi.
        ko: 저는 하노이 사람이 아니에요.
  - title: có … không?
    meaning:
      vi: Tạo câu hỏi mà câu trả lời là “có” hoặc “không”.
      en: It makes a question that is answered with yes or no.
      ko: “네”나 “아니요”로 대답하는 의문문을 만듭니다.
    usage:
      vi: |
        Đặt “có” trước động từ hoặc tính từ và “không” ở cuối câu; trật tự các từ khác giữ nguyên. Khi nói, có thể lược “có”. Nếu động từ chính đã là “có” thì không lặp lại: Bạn có bút không?

        Trả lời bằng “có” hoặc “không”. Với người trên, thêm “ạ” ở cuối.
      en: |
        Put có before the verb or adjective and không at the end; nothing else moves. In speech, có may be left out. If the verb is itself có, “to have”, say it once: Bạn có bút không?

        Answer with Có or Không, and add ạ for an elder. Do not raise your voice at the end as in English, or you may change the tone.
      ko: |
        동사나 형용사 앞에 có, 문장 끝에 không을 놓고 어순은 그대로 둡니다. 말할 때는 có를 생략하기도 합니다. 동사가 có(있다)이면 한 번만 씁니다: Bạn có bút không?

        대답은 Có 또는 Không으로 하고, 윗사람에게는 끝에 ạ를 붙입니다. 한국어처럼 끝을 올리면 성조가 달라질 수 있습니다.
    mistake:
      vi: 'Trong câu hỏi, “không” đứng cuối: ✗ Bạn có không thích phở? → Bạn có thích phở không?'
      en: 'In a question, không comes last: ✗ Bạn có không thích phở? → Bạn có thích phở không?'
      ko: '의문문의 không은 문장 끝에 옵니다: ✗ Bạn có không thích phở? → Bạn có thích phở không?'
    examples:
      - vi: Bạn có thích cà phê [không]?
        en: Do you like coffee?
        ko: 커피를 좋아해요?
      - vi: Món này [có] cay không?
        en: Is this dish spicy?
        ko: 이 음식은 매워요?
      - vi: Ngày mai chị có đi làm [không]?
        en: Are you going to work tomorrow?
        ko: 내일 출근하세요?
        accepted:
          - không ạ
          - Chị có đi làm ngày mai không?
      - vi: Nhà anh [có] xa đây không?
        en: Is your home far from here?
        ko: 집이 여기에서 멀어요?
  - title: đang + V
    meaning:
      vi: Cho biết một việc diễn ra ngay lúc được nói đến.
      en: It shows that an action is in progress.
      ko: “~고 있다”. 동작이 진행 중임을 나타냅니다.
    usage:
      vi: |
        Đặt “đang” ngay trước động từ; động từ không biến đổi. Cũng ở vị trí ấy, “đã” chỉ việc đã qua và “sẽ” chỉ việc sắp tới.

        “Đang” dùng được cả khi kể chuyện cũ: Lúc đó tôi đang ngủ.
      en: |
        Put đang just before the verb, which never changes. In the same place, đã marks what has happened and sẽ what will.

        It covers “was doing” as well as “is doing”; a word of time shows which: Lúc đó tôi đang ngủ, “I was asleep then”.
      ko: |
        동사 바로 앞에 đang을 놓고 동사는 바꾸지 않습니다. 같은 자리에 đã를 쓰면 지난 일, sẽ를 쓰면 앞으로의 일이 됩니다.

        과거에 진행 중이던 일에도 씁니다: Lúc đó tôi đang ngủ(그때 저는 자고 있었어요).
    mistake:
      vi: '“Đang” đứng trước động từ: ✗ Tôi ăn đang cơm → Tôi đang ăn cơm.'
      en: 'Unlike “-ing”, it comes before the verb: ✗ Tôi ăn đang cơm → Tôi đang ăn cơm.'
      ko: '“-고 있다”와 달리 동사 앞에 옵니다: ✗ Tôi ăn đang cơm → Tôi đang ăn cơm.'
    examples:
      - vi: Bố tôi [đang] nấu cơm.
        en: My father is cooking.
        ko: 아버지는 밥을 하고 계세요.
      - vi: Ngoài trời [đang] mưa to.
        en: It is raining hard outside.
        ko: 밖에 비가 많이 오고 있어요.
      - vi: Bạn [đang] đợi ai thế?
        en: Who are you waiting for?
        ko: 누구를 기다리고 있어요?
      - vi: Lúc đó Lan [đang] học bài.
        en: Lan was studying at the time.
        ko: 그때 란 씨는 공부하고 있었어요.
        accepted:
          - Lan lúc đó đang học bài.
  - title: A + hơn
    meaning:
      vi: So sánh hai người hoặc hai vật về một tính chất.
      en: “More … than”, or “-er than”.
      ko: “~보다 더”. 두 대상을 비교합니다.
    usage:
      vi: |
        Đặt “hơn” sau tính từ, rồi đến đối tượng được so sánh: Anh cao hơn em. Nếu đã rõ so với cái gì thì có thể dừng ở “hơn”.

        Chênh lệch lớn thì thêm “nhiều” ở cuối, chênh lệch nhỏ thì thêm “một chút”. Không dùng “rất” trong câu so sánh này.
      en: |
        Put hơn after the adjective, then the thing compared: Anh cao hơn em, “the older brother is taller than the younger”. This one word is both “more” and “than”, and it may end the sentence.

        For a big difference add nhiều at the end, and for a small one add một chút. Do not use rất, “very”, here.
      ko: |
        “형용사 + hơn + 비교 대상”의 순서로 말합니다: Anh cao hơn em(형이 동생보다 커요). 비교 대상이 분명하면 hơn으로 문장을 끝내도 됩니다.

        차이가 크면 끝에 nhiều, 작으면 một chút을 붙입니다. rất(아주)은 함께 쓰지 않습니다.
    mistake:
      vi: '“Hơn” đứng sau tính từ: ✗ Xoài hơn ngọt cam → Xoài ngọt hơn cam.'
      en: 'Unlike “more”, it follows the adjective: ✗ Xoài hơn ngọt cam → Xoài ngọt hơn cam.'
      ko: '한국어 어순을 따르면 안 됩니다: ✗ Xoài cam hơn ngọt → Xoài ngọt hơn cam.'
    examples:
      - vi: Hôm nay nóng [hơn] hôm qua.
        en: Today is hotter than yesterday.
        ko: 오늘은 어제보다 더워요.
      - vi: Xe buýt rẻ [hơn] taxi nhiều.
        en: The bus is much cheaper than a taxi.
        ko: 버스가 택시보다 훨씬 싸요.
      - vi: Em gái tôi cao [hơn] tôi một chút.
        en: My younger sister is a little taller than me.
        ko: 여동생이 저보다 키가 조금 더 커요.
      - vi: Chị có áo nào to [hơn] không?
        en: Do you have a bigger shirt?
        ko: 더 큰 옷이 있어요?
