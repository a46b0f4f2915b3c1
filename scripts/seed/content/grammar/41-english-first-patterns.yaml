name:
  vi: Tiếng Anh – những mẫu câu đầu tiên
  en: First patterns in English
  ko: 영어 기초 문형
description:
  vi: Nói ở đâu có gì, bạn muốn gì, phải làm gì và định làm gì.
  en: Say what there is, what you would like, what you must do and what you plan to do.
  ko: 있는 것, 원하는 것, 해야 하는 일과 계획을 영어로 말합니다.
language: en
points:
  - title: there is / there are
    pattern: there is/are
    meaning:
      vi: “Có”. Cho biết ở một nơi nào đó có người hay vật gì.
      en: It says that something exists or is in a place.
      ko: “~이/가 있다”. 어떤 곳에 사람이나 사물이 있음을 나타냅니다.
    usage:
      vi: |
        Dùng there is trước danh từ số ít hoặc không đếm được, there are trước danh từ số nhiều. Khi nói, there is thường rút thành there’s. Để hỏi, đảo lại: Is there a lift?

        Chữ “có” ứng với hai cách nói: ai sở hữu gì thì dùng have, ở đâu có gì thì dùng there is/are.
      en: |
        Use “there is” before a singular or uncountable noun, and “there are” before a plural. In speech, “there is” usually becomes “there’s”. To ask, swap the words: Is there a lift?

        The thing comes next, and the place usually comes last.
      ko: |
        단수 명사나 셀 수 없는 명사 앞에는 there is, 복수 명사 앞에는 there are를 씁니다. 말할 때는 흔히 there’s로 줄입니다. 물을 때는 순서를 바꿉니다: Is there a lift?

        이때 there에는 “거기”라는 뜻이 없습니다. 장소는 보통 문장 끝에 따로 말합니다.
    mistake:
      vi: 'Dịch “có” thành have: ✗ In my room has a desk → There is a desk in my room.'
      en: 'A plural needs “are”: ✗ There is two beds → There are two beds.'
      ko: '복수 명사에는 are를 씁니다: ✗ There is two beds → There are two beds.'
    examples:
      - en: '[There is] a bank near my house.'
        vi: Có một ngân hàng ở gần nhà tôi.
        ko: 우리 집 근처에 은행이 하나 있어요.
        accepted:
          - There's
          - Near my house there is a bank.
      - en: '[There are] twelve students in our class.'
        vi: Lớp chúng tôi có mười hai học sinh.
        ko: 우리 반에는 학생이 열두 명 있어요.
        accepted:
          - In our class there are twelve students.
      - en: '[There is] some milk in the fridge.'
        vi: Trong tủ lạnh có một ít sữa.
        ko: 냉장고에 우유가 좀 있어요.
        accepted:
          - There's
          - In the fridge there is some milk.
      - en: On Sundays [there are] no buses.
        vi: Chủ nhật không có chuyến xe buýt nào.
        ko: 일요일에는 버스가 없어요.
        accepted:
          - There are no buses on Sundays.
  - title: would like
    pattern: would like
    meaning:
      vi: “Muốn”, nói một cách lịch sự.
      en: A polite way to say “want”.
      ko: “~을/를 원하다”, “~고 싶다”를 공손하게 말하는 표현입니다.
    usage:
      vi: |
        Sau would like là danh từ, hoặc to và động từ nguyên mẫu: a coffee, to sit down. Chủ ngữ nào cũng dùng would; I would thường rút thành I’d. Để mời, hỏi Would you like…?

        I like tea là “tôi thích trà” nói chung; I would like some tea là “tôi muốn uống trà” ngay lúc này.
      en: |
        Follow it with a noun, or with “to” and a verb: a coffee, to sit down. It is the same for every subject, and “I would” often becomes “I’d”. To offer something, ask “Would you like…?”

        “I like tea” is about your taste; “I would like some tea” asks for a cup now.
      ko: |
        뒤에 명사나 “to + 동사 원형”이 옵니다: a coffee, to sit down. 주어에 따라 형태가 바뀌지 않고, I would는 흔히 I’d로 줄입니다. 권할 때는 Would you like…?라고 묻습니다.

        I like tea는 평소에 차를 좋아한다는 말이고, I would like some tea는 지금 차를 마시고 싶다는 말입니다.
    mistake:
      vi: 'Trước động từ phải có to: ✗ I would like go home → I would like to go home.'
      en: 'A verb needs “to”: ✗ I would like go home → I would like to go home.'
      ko: '동사 앞에는 to가 필요합니다: ✗ I would like go home → I would like to go home.'
    examples:
      - en: I [would like] a cup of tea.
        vi: Tôi muốn một tách trà ạ. (lịch sự)
        ko: 차 한 잔 마시고 싶습니다. (공손하게)
      - en: We [would like] a table by the window.
        vi: Chúng tôi muốn một bàn cạnh cửa sổ ạ. (lịch sự)
        ko: 저희는 창가 자리를 원합니다. (공손하게)
      - en: Lan [would like] to ask a question.
        vi: Lan muốn hỏi một câu ạ. (lịch sự)
        ko: 란 씨가 질문을 하고 싶어 합니다. (공손하게)
      - en: '[Would you like] some more rice?'
        vi: Bạn có muốn dùng thêm cơm không ạ? (lịch sự)
        ko: 밥 좀 더 드시겠어요? (공손하게)
  - title: have to + V
    meaning:
      vi: “Phải”. Một việc bắt buộc do quy định hoặc hoàn cảnh.
      en: A rule or a situation makes something necessary.
      ko: “~아야/어야 하다”. 규칙이나 상황 때문에 꼭 해야 하는 일을 나타냅니다.
    usage:
      vi: |
        Sau have to là động từ nguyên mẫu. Với he, she, it, dùng has to; quá khứ là had to. Câu hỏi cần do: Do I have to pay?

        Don’t have to nghĩa là “không cần”, chứ không phải “không được”. Điều bị cấm thì dùng must not.
      en: |
        Follow it with the plain verb. “He”, “she” and “it” take “has to”, and the past is “had to”. A question needs “do”: Do I have to pay?

        “Don’t have to” means that there is no need. For something forbidden, use “must not”.
      ko: |
        뒤에 동사 원형이 옵니다. 주어가 he, she, it이면 has to, 과거는 had to입니다. 의문문에는 do가 필요합니다: Do I have to pay?

        don’t have to는 “안 해도 된다”는 뜻입니다. “하면 안 된다”는 must not으로 말합니다.
    mistake:
      vi: 'Nhớ đổi have theo chủ ngữ: ✗ She have to work → She has to work.'
      en: '“Have” changes with the subject: ✗ She have to work → She has to work.'
      ko: '주어에 맞게 have를 바꿉니다: ✗ She have to work → She has to work.'
    examples:
      - en: I [have to] leave now.
        vi: Bây giờ tôi phải đi rồi.
        ko: 저는 이제 가야 해요.
        accepted:
          - must
          - need to
          - Now I have to leave.
      - en: Minh [has to] wear a uniform at work.
        vi: Minh phải mặc đồng phục ở chỗ làm.
        ko: 민 씨는 직장에서 유니폼을 입어야 해요.
        accepted:
          - must
          - needs to
          - At work Minh has to wear a uniform.
      - en: Yesterday we [had to] walk home.
        vi: Hôm qua chúng tôi đã phải đi bộ về nhà.
        ko: 어제 우리는 집까지 걸어가야 했어요.
        accepted:
          - We had to walk home yesterday.
      - en: Do I [have to] take off my shoes?
        vi: Tôi có phải cởi giày không?
        ko: 신발을 벗어야 해요?
        accepted:
          - need to
          - Do I have to take my shoes off?
  - title: be going to + V
    meaning:
      vi: “Định, sắp”. Một dự định đã có, hoặc điều bạn thấy sắp xảy ra.
      en: A plan already made, or something that you can see coming.
      ko: “~(으)ㄹ 거예요”. 이미 세운 계획이나 곧 일어날 것 같은 일을 나타냅니다.
    usage:
      vi: |
        Chọn am, is hoặc are theo chủ ngữ, rồi thêm going to và động từ nguyên mẫu. Phủ định là am/is/are not going to.

        Ở đây going không có nghĩa là “đi”. Việc vừa quyết định ngay lúc nói thì thường dùng will: I’ll help you.
      en: |
        Choose “am”, “is” or “are” to suit the subject, then add “going to” and the plain verb. For the negative, put “not” before “going”.

        Nobody need be going anywhere. For something that you decide as you speak, “will” is more usual: I’ll help you.
      ko: |
        주어에 맞게 am, is, are를 고르고 going to와 동사 원형을 붙입니다. 부정할 때는 going 앞에 not을 넣습니다.

        여기에서 going은 “가다”라는 뜻이 아닙니다. 말하는 순간에 정한 일에는 보통 will을 씁니다: I’ll help you.
    mistake:
      vi: 'Đừng bỏ quên be: ✗ I going to study → I am going to study.'
      en: 'Do not leave out “be”: ✗ I going to study → I am going to study.'
      ko: 'be 동사를 빠뜨리면 안 됩니다: ✗ I going to study → I am going to study.'
    examples:
      - en: I [am going to] cook dinner tonight.
        vi: Tối nay tôi định nấu cơm.
        ko: 오늘은 제가 저녁을 만들 거예요.
        accepted:
          - Tonight I am going to cook dinner.
      - en: Hoa [is going to] study in Korea.
        vi: Hoa định đi học ở Hàn Quốc.
        ko: 호아 씨는 한국에서 공부할 거예요.
      - en: We [are going to] paint the kitchen tomorrow.
        vi: Ngày mai chúng tôi định sơn bếp.
        ko: 우리는 내일 부엌에 페인트를 칠할 거예요.
        accepted:
          - Tomorrow we are going to paint the kitchen.
      - en: The sky is dark, so it [is going to] rain.
        vi: Trời tối sầm thế này là sắp mưa rồi.
        ko: 하늘이 어두운 걸 보니 곧 비가 올 거예요.
        accepted:
          - is about to
