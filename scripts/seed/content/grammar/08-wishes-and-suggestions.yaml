name:
  vi: Mong muốn và đề nghị
  en: Wishes and suggestions
  ko: 희망과 제안
description:
  vi: Nói điều bạn muốn, rủ người khác cùng làm và cho biết việc bạn không làm được.
  en: Say what you want, suggest doing something together and say what you cannot do.
  ko: 하고 싶은 일과 못 하는 일을 말하고 함께 할 일을 제안합니다.
points:
  - title: -고 싶다
    meaning:
      vi: “Muốn”. Nói điều mình muốn làm hoặc hỏi người nghe muốn làm gì.
      en: '“Want to”: what you wish to do or, in a question, what the listener does.'
    usage:
      vi: |
        Bỏ 다 của động từ rồi thêm 고 싶어요. Quá khứ là -고 싶었어요, phủ định là -고 싶지 않아요. 보고 싶다 còn có nghĩa là “nhớ” ai.
        “Muốn” dùng cho ai cũng được, nhưng khi kể về mong muốn của người thứ ba, tiếng Hàn dùng -고 싶어 하다.
      en: |
        Drop 다 from a verb and add 고 싶어요. The past is -고 싶었어요 and the negative -고 싶지 않아요. For someone else's wish, use -고 싶어 하다.
        Unlike “want”, it always needs a verb: “I want water” is 물을 마시고 싶어요. 보고 싶다 also means to miss someone.
    mistake:
      vi: 'Dùng cho người thứ ba: ✗ 동생은 한국에 오고 싶어요 → 동생은 한국에 오고 싶어 해요.'
      en: 'Using it straight after a noun: ✗ 커피 싶어요 → 커피를 마시고 싶어요.'
    examples:
      - ko: 저는 피아노를 [배우고 싶어요].
        vi: Tôi muốn học piano.
        en: I want to learn the piano.
        accepted:
          - 배우고 싶습니다
      - ko: 점심에 뭐 [먹고 싶어요]?
        vi: Bữa trưa bạn muốn ăn gì?
        en: What do you want to eat for lunch?
        accepted:
          - 먹을래요
          - 드시고 싶으세요
      - ko: 오늘은 밖에 [나가고 싶지 않아요].
        vi: Hôm nay tôi không muốn ra ngoài.
        en: I do not want to go out today.
        accepted:
          - 안 나가고 싶어요
          - 나가기 싫어요
          - 나가고 싶지 않습니다
      - ko: 이 노래를 정말 [듣고 싶었어요].
        vi: Tôi đã rất muốn nghe bài hát này.
        en: I really wanted to hear this song.
        accepted:
          - 듣고 싶었습니다
          - 정말 이 노래를 듣고 싶었어요.
  - title: -(으)ㄹ까요?
    meaning:
      vi: “…nhé?”, “…nhỉ?”. Rủ, hỏi ý người nghe hoặc cùng phỏng đoán.
      en: “Shall we?” or “Shall I?” It can also mean “Do you think it will?”
    usage:
      vi: |
        Sau nguyên âm thêm ㄹ까요 (갈까요), sau phụ âm thêm 을까요 (먹을까요). Gốc có ㄹ chỉ thêm 까요 (놀까요); 듣다 → 들을까요.
        Với “chúng ta”, đó là lời rủ: “mình đi nhé?”. Với “tôi”, đó là lời ngỏ: “để tôi làm nhé?”. Với người hay việc khác, đó là câu “liệu có… không nhỉ?”.
      en: |
        Add ㄹ까요 after a vowel (갈까요) and 을까요 after a consonant (먹을까요). A stem in ㄹ adds only 까요 (놀까요), and 듣다 gives 들을까요.
        Like “shall”, it suggests with “we” and offers with “I”. With any other subject it wonders aloud: 비가 올까요?
    mistake:
      vi: 'Lặp lại đuôi hỏi khi nhận lời: ✗ 네, 같이 갈까요. → 네, 같이 가요.'
      en: 'Repeating the ending when you agree: ✗ 네, 같이 갈까요. → 네, 같이 가요.'
    examples:
      - ko: 주말에 같이 영화를 [볼까요]?
        vi: Cuối tuần mình cùng xem phim nhé?
        en: Shall we see a film together at the weekend?
        accepted:
          - 볼래요
          - 주말에 영화를 같이 볼까요?
          - 같이 주말에 영화를 볼까요?
      - ko: 제가 사진을 [찍을까요]?
        vi: Để tôi chụp ảnh nhé?
        en: Shall I take the photo?
        accepted:
          - 찍어 줄까요
          - 찍어 드릴까요
          - 사진을 제가 찍을까요?
      - ko: 우리 무슨 음악을 [들을까요]?
        vi: Mình nghe nhạc gì đây nhỉ?
        en: What music shall we listen to?
      - ko: 내일 날씨가 [좋을까요]?
        vi: Liệu ngày mai thời tiết có đẹp không nhỉ?
        en: Do you think the weather will be good tomorrow?
        accepted:
          - 날씨가 내일 좋을까요?
  - title: -(으)ㅂ시다
    meaning:
      vi: “Chúng ta hãy…”, “…nào”. Đề nghị mọi người cùng làm.
      en: "“Let's”: a firm proposal to do something together."
    usage:
      vi: |
        Sau nguyên âm thêm ㅂ시다 (갑시다), sau phụ âm thêm 읍시다 (먹읍시다). Gốc có ㄹ thì bỏ ㄹ (놀다 → 놉시다); 듣다 → 들읍시다. Phủ định là -지 맙시다.
        Sắc thái dứt khoát như “ta đi thôi”, hợp khi nói với cả nhóm hoặc người ngang hàng. Với người trên, hãy hỏi ý thay vì dùng đuôi này.
      en: |
        Add ㅂ시다 after a vowel (갑시다) and 읍시다 after a consonant (먹읍시다). A final ㄹ drops (놀다 → 놉시다), and 듣다 gives 들읍시다. “Let's not” is -지 맙시다.
        “Let's” suits anyone, but this ending takes charge. Keep it for a group or an equal, and ask a senior instead.
    mistake:
      vi: 'Dùng với người trên nên nghe như ra lệnh: ✗ 선생님, 같이 갑시다 → 선생님, 같이 가실까요?'
      en: 'Saying it to a senior, to whom it sounds bossy: ✗ 선생님, 같이 갑시다 → 선생님, 같이 가실까요?'
    examples:
      - ko: 세 시에 공원 앞에서 [만납시다].
        vi: Chúng ta hãy gặp nhau trước công viên lúc ba giờ.
        en: Let's meet in front of the park at three.
        accepted:
          - 만나요
          - 봅시다
          - 공원 앞에서 세 시에 만납시다.
      - ko: 여기에서 다 같이 사진을 [찍읍시다].
        vi: Tất cả cùng chụp ảnh ở đây nào.
        en: Let's all take a photo here together.
        accepted:
          - 찍어요
          - 다 같이 여기에서 사진을 찍읍시다.
          - 여기에서 사진을 다 같이 찍읍시다.
      - ko: 오늘은 우리 집에서 [놉시다].
        vi: Hôm nay chúng ta chơi ở nhà tôi đi.
        en: Let's have fun at my place today.
        accepted:
          - 놀아요
      - ko: 이제 조금 [쉽시다].
        vi: Giờ chúng ta nghỉ một chút nào.
        en: Let's rest a little now.
        accepted:
          - 쉬어요
  - title: 못
    pattern: 못 + V
    meaning:
      vi: “Không… được”. Không làm được vì thiếu khả năng hoặc vì hoàn cảnh.
      en: '“Cannot”: you lack the ability, or something prevents you.'
    usage:
      vi: |
        Đặt 못 ngay trước động từ: 못 가요. Động từ gồm danh từ + 하다 thì tách ra: 운동 못 해요. 못 먹어요 đọc là [몬머거요].
        안 가요 là “không đi”, 못 가요 là “không đi được”. Khi từ chối lời mời, 못 nghe dễ chịu hơn vì cho thấy không phải bạn không muốn. Không dùng 못 để phủ định tính từ.
      en: |
        Put 못 straight before the verb: 못 가요. A verb made of a noun and 하다 splits: 운동 못 해요. 못 먹어요 is said [몬머거요].
        안 가요 is “I am not going” and 못 가요 is “I can't go”, the kinder way to turn down an invitation. The verb carries the tense, so there is no separate “could not”.
    mistake:
      vi: 'Không tách động từ 하다: ✗ 오늘은 못 운동해요 → 오늘은 운동 못 해요.'
      en: 'Not splitting a 하다 verb: ✗ 오늘은 못 운동해요 → 오늘은 운동 못 해요.'
    examples:
      - ko: 미안해요. 내일은 [못 가요].
        vi: Xin lỗi nhé. Ngày mai tôi không đi được.
        en: Sorry, I can't go tomorrow.
        accepted:
          - 가지 못해요
          - 갈 수 없어요
          - 못 갑니다
      - ko: 저는 생선을 [못 먹어요].
        vi: Tôi không ăn được cá.
        en: I can't eat fish.
        accepted:
          - 먹지 못해요
          - 먹을 수 없어요
          - 못 먹습니다
      - ko: 어젯밤에 잠을 [못 잤어요].
        vi: Đêm qua tôi không ngủ được.
        en: I could not sleep last night.
        accepted:
          - 자지 못했어요
          - 잘 수 없었어요
          - 못 잤습니다
      - ko: 비가 와요. 그래서 오늘은 축구를 [못 해요].
        vi: Trời mưa nên hôm nay không đá bóng được.
        en: It is raining, so we can't play football today.
        accepted:
          - 하지 못해요
          - 할 수 없어요
          - 못 합니다
