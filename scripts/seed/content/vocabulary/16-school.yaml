name:
  vi: Trường lớp
  en: School
  ko: 학교생활
description:
  vi: Những từ giúp bạn theo kịp giờ học và hỏi thầy cô khi chưa hiểu.
  en: The words you need to follow a class and ask when something is unclear.
  ko: 수업을 따라가고 모르는 것을 물어볼 때 필요한 단어를 배워 보세요.
words:
  - word: 교실
    vi: phòng học
    en: classroom
    partOfSpeech: noun
    pronunciation: 교실
    hanja: 敎室
    hanViet: giáo thất
    example:
      ko: 우리 교실은 삼 층에 있어요.
      vi: Phòng học của chúng tôi ở tầng ba.
      en: Our classroom is on the third floor.
  - word: 수업
    vi: giờ học, buổi học
    en: class, lesson
    partOfSpeech: noun
    pronunciation: 수업
    hanja: 授業
    hanViet: thụ nghiệp
    example:
      ko: 수업 끝나고 같이 점심 먹을까요?
      vi: Hết giờ học mình cùng đi ăn trưa nhé?
      en: Shall we have lunch together after class?
  - word: 숙제
    vi: bài tập về nhà
    en: homework
    partOfSpeech: noun
    pronunciation: 숙쩨
    hanja: 宿題
    hanViet: túc đề
    example:
      ko: 선생님, 죄송합니다. 숙제를 못 했어요.
      vi: Em xin lỗi cô. Em chưa làm được bài tập về nhà ạ.
      en: I am sorry, I could not do my homework.
  - word: 시험
    vi: kỳ thi, bài thi
    en: exam
    partOfSpeech: noun
    pronunciation: 시험
    hanja: 試驗
    hanViet: thí nghiệm
    falseFriend:
      vi: “Thí nghiệm” trong môn lý, môn hóa là 실험; còn 시험 thường có nghĩa là kỳ thi.
      en: In Vietnamese, thí nghiệm is an experiment, which is 실험 in Korean; 시험 usually means an exam.
    example:
      ko: 가을에 한국어 시험을 볼 거예요.
      vi: Mùa thu tôi sẽ thi tiếng Hàn.
      en: I am going to take a Korean exam in the autumn.
  - word: 방학
    vi: kỳ nghỉ (của trường học)
    en: school holidays
    partOfSpeech: noun
    pronunciation: 방학
    hanja: 放學
    hanViet: phóng học
    example:
      ko: 이번 방학에는 고향에 가고 싶어요.
      vi: Kỳ nghỉ này tôi muốn về quê.
      en: I want to go back to my home town these holidays.
  - word: 공책
    vi: quyển vở
    en: exercise book
    partOfSpeech: noun
    pronunciation: 공책
    hanja: 空冊
    hanViet: không sách
    example:
      ko: 이 문장을 공책에 세 번 쓰세요.
      vi: Hãy viết câu này vào vở ba lần.
      en: Write this sentence three times in your exercise book.
  - word: 연필
    vi: bút chì
    en: pencil
    partOfSpeech: noun
    pronunciation: 연필
    hanja: 鉛筆
    hanViet: duyên bút
    example:
      ko: 동생이 연필을 깎고 있어요.
      vi: Em tôi đang gọt bút chì.
      en: My younger sister is sharpening a pencil.
  - word: 볼펜
    vi: bút bi
    en: ballpoint pen
    partOfSpeech: noun
    pronunciation: 볼펜
    example:
      ko: 이 볼펜은 잘 안 나오네요.
      vi: Cái bút bi này không ra mực mấy nhỉ.
      en: This ballpoint pen is hardly working.
  - word: 지우개
    vi: cục tẩy
    en: rubber, eraser
    partOfSpeech: noun
    pronunciation: 지우개
    example:
      ko: 수진 씨, 지우개 좀 빌려주세요.
      vi: Sujin ơi, cho tôi mượn cục tẩy với.
      en: Sujin, please lend me your rubber.
  - word: 칠판
    vi: bảng đen
    en: blackboard
    partOfSpeech: noun
    pronunciation: 칠판
    hanja: 漆板
    hanViet: tất bản
    example:
      ko: 여러분, 책을 덮고 칠판을 보세요.
      vi: Cả lớp gấp sách lại và nhìn lên bảng nào.
      en: Everyone, close your books and look at the blackboard.
  - word: 사전
    vi: từ điển
    en: dictionary
    partOfSpeech: noun
    pronunciation: 사전
    hanja: 辭典
    hanViet: từ điển
    example:
      ko: 이 말은 사전에도 없네요.
      vi: Từ này đến từ điển cũng không có.
      en: This word is not even in the dictionary.
  - word: 단어
    vi: từ, từ vựng
    en: word
    partOfSpeech: noun
    pronunciation: 다너
    hanja: 單語
    hanViet: đơn ngữ
    falseFriend:
      vi: “Đơn ngữ” là chỉ dùng một thứ tiếng, như từ điển đơn ngữ; 단어 là một từ.
      en: In Vietnamese, đơn ngữ means monolingual; 단어 means a word.
    example:
      ko: 이 단어는 무슨 뜻이에요?
      vi: Từ này nghĩa là gì ạ?
      en: What does this word mean?
  - word: 문법
    vi: ngữ pháp
    en: grammar
    partOfSpeech: noun
    pronunciation: 문뻡
    hanja: 文法
    hanViet: văn pháp
    example:
      ko: 한국어 문법은 베트남어하고 많이 달라요.
      vi: Ngữ pháp tiếng Hàn khác tiếng Việt nhiều.
      en: Korean grammar is very different from Vietnamese.
  - word: 발음
    vi: phát âm
    en: pronunciation
    partOfSpeech: noun
    pronunciation: 바름
    hanja: 發音
    hanViet: phát âm
    example:
      ko: 남 씨는 발음이 정말 좋네요.
      vi: Nam phát âm tốt thật đấy.
      en: Your pronunciation is really good, Nam.
  - word: 질문
    vi: câu hỏi
    en: question
    partOfSpeech: noun
    pronunciation: 질문
    hanja: 質問
    hanViet: chất vấn
    falseFriend:
      vi: “Chất vấn” là hỏi và buộc người khác phải giải thích; 질문 chỉ là câu hỏi bình thường, không hề gay gắt.
      en: In Vietnamese, chất vấn means calling someone to account; 질문 is an ordinary question.
    example:
      ko: 선생님, 질문이 하나 있어요.
      vi: Thưa thầy, em có một câu hỏi ạ.
      en: Excuse me, I have a question.
  - word: 대답
    vi: câu trả lời
    en: answer
    partOfSpeech: noun
    pronunciation: 대답
    hanja: 對答
    hanViet: đối đáp
    falseFriend:
      vi: “Đối đáp” là nói qua nói lại, thường với ý nhanh trí; 대답 chỉ là lời đáp khi được hỏi hay được gọi.
      en: In Vietnamese, đối đáp is a quick exchange of words; 대답 is simply the answer to a question or a call.
    example:
      ko: 질문은 이해했지만 대답을 못 했어요.
      vi: Tôi hiểu câu hỏi nhưng không trả lời được.
      en: I understood the question but could not give an answer.
  - word: 문제
    vi: bài (trong đề thi), vấn đề
    en: problem, exam item
    partOfSpeech: noun
    pronunciation: 문제
    hanja: 問題
    hanViet: vấn đề
    example:
      ko: 다음 문제는 같이 풀어 봅시다.
      vi: Bài tiếp theo chúng ta cùng giải nhé.
      en: Let's work through the next problem together.
  - word: 배우다
    vi: học (từ ai đó)
    en: to learn
    partOfSpeech: verb
    pronunciation: 배우다
    example:
      ko: 한글은 어디에서 배웠어요?
      vi: Bạn đã học chữ Hàn ở đâu?
      en: Where did you learn Hangul?
  - word: 가르치다
    vi: dạy
    en: to teach
    partOfSpeech: verb
    pronunciation: 가르치다
    example:
      ko: 나중에 고향에서 한국어를 가르치고 싶어요.
      vi: Sau này tôi muốn dạy tiếng Hàn ở quê.
      en: One day I want to teach Korean in my home town.
  - word: 연습하다
    vi: luyện tập
    en: to practise
    partOfSpeech: verb
    pronunciation: 연스파다
    hanja: 練習하다
    hanViet: luyện tập
    example:
      ko: 이 대화를 친구하고 연습하세요.
      vi: Hãy luyện tập đoạn hội thoại này với bạn.
      en: Practise this dialogue with a friend.
  - word: 외우다
    vi: học thuộc
    en: to memorise
    partOfSpeech: verb
    pronunciation: 외우다
    example:
      ko: 하루에 단어를 열 개씩 외워요.
      vi: Mỗi ngày tôi học thuộc mười từ.
      en: I memorise ten words a day.
  - word: 설명하다
    vi: giải thích
    en: to explain
    partOfSpeech: verb
    pronunciation: 설명하다
    hanja: 說明하다
    hanViet: thuyết minh
    falseFriend:
      vi: “Thuyết minh” thường gắn với phim ảnh, bảo tàng; 설명하다 là từ hằng ngày, nghĩa là giải thích.
      en: In Vietnamese, thuyết minh mostly means giving a voice-over or a commentary; 설명하다 is the everyday word for explaining.
    example:
      ko: 잘 모르겠어요. 다시 설명해 주세요.
      vi: Em chưa hiểu rõ. Cô giải thích lại giúp em ạ.
      en: I do not quite understand. Please explain it again.
  - word: 틀리다
    vi: sai, làm sai
    en: to get wrong
    partOfSpeech: verb
    pronunciation: 틀리다
    example:
      ko: 스무 문제 중에서 두 개만 틀렸어요.
      vi: Trong hai mươi câu, tôi chỉ sai hai câu.
      en: I got only two of the twenty questions wrong.
  - word: 대학교
    vi: trường đại học
    en: university
    partOfSpeech: noun
    pronunciation: 대학꾜
    hanja: 大學校
    hanViet: đại học hiệu
    example:
      ko: 누나는 부산에서 대학교에 다니고 있어요.
      vi: Chị gái tôi đang học đại học ở Busan.
      en: My older sister is at university in Busan.
