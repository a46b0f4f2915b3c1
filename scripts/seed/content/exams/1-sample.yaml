name:
  vi: Bài kiểm tra ngắn Sơ cấp 1
  en: Beginner 1 sample test
  ko: 초급 1 맛보기 시험
description:
  vi: 6 câu nghe và 6 câu đọc trong 15 phút, vừa sức người mới học xong Sơ cấp 1. Hãy làm thử để quen với cách thi và biết mình cần ôn phần nào. Câu nào cũng có giải thích.
  en: Six listening and six reading questions in 15 minutes, set for the end of Beginner 1. Try it to see how an exam works and what you need to revise. Every answer is explained.
  ko: 초급 1을 마친 학습자를 위한 듣기 6문항과 읽기 6문항을 15분 동안 풉니다. 시험 방식을 익히고 복습할 부분을 찾아보세요. 모든 문항에 해설이 있습니다.
level: beginner
free: true
sections:
  - name: 듣기
    skill: listen
    minutes: 7
    parts:
      - instruction: '[1~2] 잘 듣고 알맞은 대답을 고르세요.'
        questions:
          - category: Nghe chọn lời đáp
            points: 5
            script: '여자: 어디에서 한국어를 공부해요?'
            options:
              - 매일 공부해요.
              - 동생하고 공부해요.
              - 학교에서 공부해요.
              - 두 시부터 공부해요.
            answer: 3
            explanation:
              vi: 어디에서 hỏi nơi diễn ra hành động, nên đáp 학교에서 (ở trường). 동생하고 là “với em”, trả lời cho 누구하고; 매일 và 두 시부터 nói về thời gian.
              en: 어디에서 asks where something happens, so the reply is 학교에서 (at school). 동생하고 says with whom, and 매일 and 두 시부터 say when.
          - category: Nghe chọn lời đáp
            points: 5
            script: '남자: 내일 같이 영화를 볼까요?'
            options:
              - 네, 같이 봅시다.
              - 네, 같이 봤어요.
              - 아니요, 영화가 아니에요.
              - 아니요, 제 영화예요.
            answer: 1
            explanation:
              vi: -(으)ㄹ까요? là lời rủ, và -(으)ㅂ시다 là cách nhận lời, “Ừ, cùng xem nhé”. 봤어요 là quá khứ, không hợp với một việc của ngày mai (내일).
              en: -(으)ㄹ까요? makes a suggestion and -(으)ㅂ시다 accepts it, “Yes, let's”. 봤어요 is past, so it cannot be about tomorrow (내일).
      - instruction: '[3] 잘 듣고 알맞은 그림을 고르세요.'
        questions:
          - category: Nghe hiểu hội thoại
            points: 10
            text: 손님은 무엇을 삽니까?
            script: |
              여자: 어서 오세요. 오늘 사과하고 수박이 맛있어요.
              남자: 수박은 너무 무거워요. 사과만 세 개 주세요.
            pictures:
              - topik-two-apples
              - topik-watermelon
              - topik-apples-and-watermelon
              - topik-three-apples
            answer: 4
            explanation:
              vi: 사과만 세 개 là “chỉ ba quả táo”. Tranh 3 cũng có ba quả táo nhưng thêm dưa hấu, thứ mà người khách chê nặng và không mua. Hai quả là 두 개.
              en: 사과만 세 개 means “just three apples”. Picture 3 has three apples too, but with the watermelon that the customer finds too heavy. Two would be 두 개.
      - instruction: '[4] 잘 듣고 질문에 답하세요.'
        questions:
          - category: Nghe hiểu hội thoại
            points: 10
            text: 오늘 날씨는 어떻습니까?
            script: |
              남자: 어제는 비가 많이 왔지만 오늘은 하늘이 맑네요.
              여자: 네. 그런데 어제보다 추워요.
            options:
              - 맑고 따뜻합니다.
              - 맑지만 춥습니다.
              - 비가 오고 춥습니다.
              - 흐리고 덥습니다.
            answer: 2
            explanation:
              vi: Hôm nay trời quang (맑네요) nhưng lạnh hơn hôm qua (어제보다 추워요). Câu 3 sai vì mưa là chuyện của hôm qua; 왔지만 ở thì quá khứ.
              en: Today is clear (맑네요) but colder than yesterday (어제보다 추워요). Option 3 is wrong because the rain was yesterday; 왔지만 is past.
      - instruction: '[5~6] 잘 듣고 질문에 답하세요.'
        script: |
          남자: 여보세요. 란 씨, 지금 뭐 해요?
          여자: 아, 민수 씨. 방을 청소하고 있어요.
          남자: 오후에 같이 공원에 갈까요?
          여자: 미안해요. 오늘은 못 가요. 두 시부터 여섯 시까지 카페에서 일해요. 내일은 어때요?
          남자: 좋아요. 내일 오전 열 시에 공원에서 만납시다.
        questions:
          - category: Nghe hiểu hội thoại
            points: 10
            text: 란 씨는 지금 무엇을 하고 있습니까?
            options:
              - 청소를 합니다.
              - 산책을 합니다.
              - 카페에서 일합니다.
              - 잠을 잡니다.
            answer: 1
            explanation:
              vi: -고 있어요 chỉ việc đang diễn ra, và Lan nói 청소하고 있어요 (đang dọn phòng). Làm ở quán cà phê là việc của buổi chiều, từ 2 giờ.
              en: -고 있어요 marks what is happening now, and Lan says 청소하고 있어요 (I am cleaning). Her work at the café is later, from two o'clock.
          - category: Nghe hiểu hội thoại
            points: 10
            text: 두 사람은 언제 만납니까?
            options:
              - 오늘 오후 두 시
              - 오늘 저녁 여섯 시
              - 내일 오후 두 시
              - 내일 오전 열 시
            answer: 4
            explanation:
              vi: Hôm nay Lan không đi được (못 가요), nên họ hẹn 10 giờ sáng mai. 2 giờ và 6 giờ là lúc ca làm của Lan bắt đầu và kết thúc.
              en: Lan cannot go today (못 가요), so they agree on ten tomorrow morning. Two and six o'clock are when her shift starts and ends.
  - name: 읽기
    skill: read
    minutes: 8
    parts:
      - instruction: '[7~9] (      )에 알맞은 말을 고르세요.'
        questions:
          - category: Từ vựng, ngữ pháp
            points: 5
            text: 비가 와요. 그런데 (      )이 없어요. 그래서 밖에 못 나가요.
            options: [거울, 우산, 연필, 책상]
            answer: 2
            explanation:
              vi: Trời mưa mà không có ô (우산) thì không ra ngoài được. Gương (거울), bút chì (연필) và bàn học (책상) đều ghép được với 이 없어요, nhưng không liên quan đến mưa.
              en: Without an umbrella (우산) you cannot go out in the rain. A mirror (거울), pencil (연필) or desk (책상) fits 이 없어요 in grammar, but has nothing to do with rain.
          - category: Từ vựng, ngữ pháp
            points: 5
            text: 저는 식당(      ) 비빔밥을 먹어요.
            options: [에, 을, 에서, 하고]
            answer: 3
            explanation:
              vi: Nơi diễn ra một hành động như ăn, học hay làm việc đi với 에서. 에 cũng dịch là “ở”, nhưng dùng với 있다, 없다 hoặc chỉ nơi đến, như 식당에 가요.
              en: The place where you eat, study or work takes 에서. 에 can also be “at”, but goes with 있다 and 없다 or marks a destination, as in 식당에 가요.
          - category: Từ vựng, ngữ pháp
            points: 10
            text: 어제 언니의 생일 파티에서 우리는 같이 노래를 (      ).
            options: [부를 거예요, 불렀어요, 부릅시다, 쳤어요]
            answer: 2
            explanation:
              vi: Hát là 노래를 부르다, và 어제 đòi hỏi thì quá khứ, 불렀어요. 쳤어요 cũng là quá khứ nhưng 치다 đi với đàn piano hay ghi-ta. 부를 거예요 nói về tương lai.
              en: To sing is 노래를 부르다, and 어제 calls for the past, 불렀어요. 쳤어요 is past too, but 치다 is for playing the piano or guitar. 부를 거예요 is future.
      - instruction: '[10] 다음을 읽고 내용과 같은 것을 고르세요.'
        questions:
          - category: Đọc hiểu
            points: 10
            text: |
              하늘 카페
              · 오전 9시~오후 8시 (월요일은 쉽니다.)
              · 커피 3,000원
              · 주스 4,500원
            options:
              - 월요일에도 문을 엽니다.
              - 오전 여덟 시에 문을 엽니다.
              - 커피 두 잔은 오천 원입니다.
              - 커피가 주스보다 쌉니다.
            answer: 4
            explanation:
              vi: Cà phê giá 3.000 won, rẻ hơn nước trái cây; vật đứng trước 보다 là mốc để so sánh. Câu 2 sai vì 8 giờ là giờ đóng cửa buổi tối. Hai ly cà phê là 육천 원, và thứ Hai quán nghỉ.
              en: At 3,000 won, coffee is cheaper than juice; 보다 follows the thing compared against. Option 2 is wrong because eight is the evening closing time. Two coffees are 육천 원, and the café is shut on Mondays.
      - instruction: '[11~12] 다음을 읽고 질문에 답하세요.'
        text: 제 취미는 사진입니다. 주말에 공원에서 하늘과 구름을 찍습니다. 카메라는 없습니다. 휴대폰만 있지만 사진이 아주 예쁩니다. 이번 방학에는 고향에 갑니다. 우리 집에는 할머니 사진이 많지 않습니다. 그래서 고향에서 할머니를 많이 찍고 싶습니다.
        questions:
          - category: Đọc hiểu
            points: 10
            text: 이 사람은 방학에 무엇을 하고 싶습니까?
            options:
              - 할머니 사진을 찍고 싶습니다.
              - 카메라를 사고 싶습니다.
              - 공원에서 구름을 찍고 싶습니다.
              - 할머니와 공원에서 놀고 싶습니다.
            answer: 1
            explanation:
              vi: -고 싶습니다 ở câu cuối nêu mong muốn, đó là chụp thật nhiều ảnh bà khi về quê. Chụp mây ở công viên, như câu 3, là việc vẫn làm vào cuối tuần chứ không phải dự định cho kỳ nghỉ.
              en: -고 싶습니다 in the last sentence gives the wish, to take many photos of Grandmother back home. Photographing clouds in the park, as in option 3, is a weekend habit and not the holiday plan.
          - category: Đọc hiểu
            points: 10
            text: 글의 내용과 같은 것을 고르세요.
            options:
              - 저는 지금 고향에 있습니다.
              - 저는 휴대폰이 없습니다.
              - 저는 주말에 사진을 찍습니다.
              - 우리 집에는 할머니 사진이 많습니다.
            answer: 3
            explanation:
              vi: Câu thứ hai cho biết người viết chụp ảnh vào cuối tuần. Câu 4 gần giống một câu trong bài nhưng bỏ mất phần phủ định; 많지 않습니다 là “không nhiều”. Thứ người viết không có là máy ảnh.
              en: The second sentence says that the writer takes photos at weekends. Option 4 is close to a line of the text but drops its negative; 많지 않습니다 is “not many”. What the writer lacks is a camera.
