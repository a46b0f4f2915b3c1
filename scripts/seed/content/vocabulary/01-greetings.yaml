name:
  vi: Chào hỏi và làm quen
  en: Greetings and first meetings
  ko: 인사와 첫 만남
description:
  vi: Chào, cảm ơn, xin lỗi và hỏi tên, đủ để bạn bắt chuyện với người Hàn ngay từ hôm nay.
  en: Say hello, thank you and sorry, ask a name, and you have had your first conversation in Korean.
  ko: 인사하고 이름을 물으며 한국어로 첫 대화를 시작해 보세요.
free: true
words:
  - word: 안녕하세요
    vi: xin chào
    en: hello
    partOfSpeech: phrase
    pronunciation: 안녕하세요
    hanja: 安寧하세요
    hanViet: an ninh
    falseFriend:
      vi: “An ninh” trong tiếng Việt nói về trật tự, an toàn xã hội; 안녕 là sự bình an của một người, nên câu chào này vốn là lời hỏi thăm.
      en: In Vietnamese, an ninh means security; 안녕 is a person’s well-being, so the greeting really asks whether you are well.
    example:
      ko: 안녕하세요? 저는 란이에요.
      vi: Xin chào! Tôi là Lan.
      en: Hello! I’m Lan.
  - word: 감사합니다
    vi: xin cảm ơn (trang trọng)
    en: thank you (formal)
    partOfSpeech: phrase
    pronunciation: 감사함니다
    hanja: 感謝합니다
    hanViet: cảm tạ
    example:
      ko: 선생님, 정말 감사합니다.
      vi: Em cảm ơn cô nhiều ạ.
      en: Thank you so much. (to a teacher)
  - word: 죄송합니다
    vi: xin lỗi (trang trọng)
    en: I apologise (formal)
    partOfSpeech: phrase
    pronunciation: 죄송함니다
    hanja: 罪悚합니다
    hanViet: tội tủng
    example:
      ko: 죄송합니다. 여기는 제 자리예요.
      vi: Xin lỗi, đây là chỗ của tôi ạ.
      en: I’m sorry, but this is my seat.
  - word: 네
    vi: vâng, dạ
    en: 'yes'
    partOfSpeech: interjection
    pronunciation: 네
    example:
      ko: 네, 저는 베트남 사람이에요.
      vi: Vâng, tôi là người Việt Nam.
      en: Yes, I’m Vietnamese.
  - word: 아니요
    vi: không (khi trả lời)
    en: 'no'
    partOfSpeech: interjection
    pronunciation: 아니요
    example:
      ko: 아니요, 저는 선생님이 아니에요.
      vi: Không, tôi không phải là giáo viên.
      en: No, I’m not a teacher.
  - word: 저
    vi: tôi (khiêm nhường)
    en: I, me (humble)
    partOfSpeech: pronoun
    pronunciation: 저
    example:
      ko: 저는 민수 씨 친구예요.
      vi: Tôi là bạn của Minsu.
      en: I’m a friend of Minsu’s.
  - word: 우리
    vi: chúng tôi, chúng ta
    en: we, our
    partOfSpeech: pronoun
    pronunciation: 우리
    example:
      ko: 우리 선생님은 부산 사람이에요.
      vi: Cô giáo của chúng tôi là người Busan.
      en: Our teacher is from Busan.
  - word: 이름
    vi: tên
    en: name
    partOfSpeech: noun
    pronunciation: 이름
    example:
      ko: 이름이 뭐예요?
      vi: Bạn tên là gì?
      en: What’s your name?
  - word: 사람
    vi: người
    en: person
    partOfSpeech: noun
    pronunciation: 사람
    example:
      ko: 수진 씨는 서울 사람이에요?
      vi: Chị Sujin là người Seoul phải không?
      en: Is Sujin from Seoul?
  - word: 친구
    vi: bạn, bạn bè
    en: friend
    partOfSpeech: noun
    pronunciation: 친구
    hanja: 親舊
    hanViet: thân cựu
    example:
      ko: 이쪽은 제 친구 호아예요.
      vi: Đây là Hoa, bạn tôi.
      en: This is my friend Hoa.
  - word: 선생님
    vi: thầy giáo, cô giáo
    en: teacher
    partOfSpeech: noun
    pronunciation: 선생님
    hanja: 先生님
    hanViet: tiên sinh
    falseFriend:
      vi: “Tiên sinh” là lối xưa để gọi người đàn ông đáng kính; 선생님 là từ dùng hằng ngày để gọi cả thầy lẫn cô.
      en: In Vietnamese, tiên sinh is an old title for a respected man; 선생님 is the everyday word for any teacher, man or woman.
    example:
      ko: 지영 씨는 한국어 선생님이에요.
      vi: Chị Jiyeong là giáo viên tiếng Hàn.
      en: Jiyeong teaches Korean.
  - word: 학생
    vi: học sinh, sinh viên
    en: student
    partOfSpeech: noun
    pronunciation: 학쌩
    hanja: 學生
    hanViet: học sinh
    example:
      ko: 남 씨는 우리 학교 학생입니다.
      vi: Nam là học sinh trường chúng tôi.
      en: Nam is a student at our school.
  - word: 씨
    vi: anh, chị (đặt sau tên)
    en: Mr, Ms (after a name)
    partOfSpeech: noun
    pronunciation: 씨
    hanja: 氏
    hanViet: thị
    falseFriend:
      vi: “Thị” là tên đệm của phụ nữ Việt; 씨 đặt sau tên của cả nam lẫn nữ để gọi cho lịch sự, và không dùng cho chính mình.
      en: In Vietnamese, Thị is a woman’s middle name; 씨 politely follows the name of a man or a woman, but never your own.
    example:
      ko: 혹시 김준호 씨예요?
      vi: Anh có phải là anh Kim Junho không ạ?
      en: Are you Mr Kim Junho, by any chance?
  - word: 인사
    vi: lời chào, việc chào hỏi
    en: greeting
    partOfSpeech: noun
    pronunciation: 인사
    hanja: 人事
    hanViet: nhân sự
    falseFriend:
      vi: “Nhân sự” trong tiếng Việt là việc tuyển dụng, bố trí người. Ở công ty, 인사 cũng có nghĩa ấy, nhưng trong đời thường nó là chào hỏi.
      en: In Vietnamese, nhân sự means personnel. 인사 can mean that at work too, but in daily life it is a greeting.
    example:
      ko: “안녕”은 친구 사이의 인사예요.
      vi: “안녕” là lời chào giữa bạn bè với nhau.
      en: “안녕” is a greeting between friends.
  - word: 소개
    vi: sự giới thiệu
    en: introduction
    partOfSpeech: noun
    pronunciation: 소개
    hanja: 紹介
    hanViet: thiệu giới
    example:
      ko: 다음은 가족 소개입니다.
      vi: Tiếp theo là phần giới thiệu gia đình.
      en: Next comes an introduction to my family.
  - word: 반갑다
    vi: vui, mừng (khi gặp ai)
    en: to be glad (to see someone)
    partOfSpeech: adjective
    pronunciation: 반갑따
    example:
      ko: 저는 민이에요. 만나서 반가워요.
      vi: Tôi là Minh. Rất vui được gặp bạn.
      en: I’m Minh. Nice to meet you.
  - word: 고맙다
    vi: biết ơn, cảm ơn
    en: to be grateful
    partOfSpeech: adjective
    pronunciation: 고맙따
    example:
      ko: 제 선물이에요? 고마워요!
      vi: Quà cho mình à? Cảm ơn bạn nhé!
      en: A present for me? Thanks!
  - word: 미안하다
    vi: thấy có lỗi, áy náy
    en: to be sorry
    partOfSpeech: adjective
    pronunciation: 미안하다
    hanja: 未安하다
    hanViet: vị an
    example:
      ko: 호아 씨, 미안해요. 제 실수예요.
      vi: Hoa ơi, mình xin lỗi. Đó là lỗi của mình.
      en: Sorry, Hoa. It’s my mistake.
  - word: 괜찮다
    vi: không sao, ổn
    en: to be all right
    partOfSpeech: adjective
    pronunciation: 괜찬타
    example:
      ko: 저는 괜찮아요. 남 씨는요?
      vi: Mình không sao. Còn Nam thì sao?
      en: I’m all right. What about you, Nam?
  - word: 처음
    vi: lần đầu, lúc đầu
    en: the first time, the beginning
    partOfSpeech: noun
    pronunciation: 처음
    example:
      ko: 한국은 이번이 처음이에요.
      vi: Đây là lần đầu tôi đến Hàn Quốc.
      en: This is my first time in Korea.
  - word: 누구
    vi: ai
    en: who
    partOfSpeech: pronoun
    pronunciation: 누구
    example:
      ko: 저 사람은 누구예요?
      vi: Người kia là ai vậy?
      en: Who is that over there?
  - word: 무엇
    vi: gì, cái gì
    en: what
    partOfSpeech: pronoun
    pronunciation: 무얻
    example:
      ko: 직업이 무엇입니까?
      vi: Anh làm nghề gì ạ?
      en: What is your occupation?
  - word: 남자
    vi: đàn ông, nam giới
    en: man
    partOfSpeech: noun
    pronunciation: 남자
    hanja: 男子
    hanViet: nam tử
    example:
      ko: 이 남자는 배우가 아니에요. 가수예요.
      vi: Người đàn ông này không phải diễn viên. Anh ấy là ca sĩ.
      en: This man isn’t an actor. He’s a singer.
  - word: 여자
    vi: phụ nữ, nữ giới
    en: woman
    partOfSpeech: noun
    pronunciation: 여자
    hanja: 女子
    hanViet: nữ tử
    example:
      ko: 여기는 여자 화장실이에요.
      vi: Đây là nhà vệ sinh nữ.
      en: This is the women’s toilet.
