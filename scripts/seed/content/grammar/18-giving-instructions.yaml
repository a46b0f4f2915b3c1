name:
  vi: Hướng dẫn công việc
  en: Giving instructions
  ko: 작업 지시하기
description:
  vi: Hiểu việc nào làm trước, thứ gì cần chuẩn bị sẵn và phải làm như thế nào.
  en: Understand what comes first, what to get ready, and how a job should be done.
  ko: 일의 순서와 미리 준비할 것, 일하는 방법을 말합니다.
points:
  - title: -고 나서
    meaning:
      vi: “…xong rồi mới…”. Việc trước kết thúc hẳn rồi việc sau mới bắt đầu.
      en: “After” or “once you have”. One action is finished before the next begins.
    usage:
      vi: |
        Thêm -고 나서 thẳng vào gốc động từ; gốc không biến đổi: 끄고 나서, 싣고 나서. Thì và lời yêu cầu nằm ở động từ cuối câu.

        나서 giống chữ “xong”: nó nhấn mạnh thứ tự rõ hơn -고, nên rất hay gặp khi hướng dẫn từng bước. Đi đến một nơi rồi làm gì ở đó thì dùng -아서/어서: 창고에 가서 상자를 가져오세요.
      en: |
        Add -고 나서 straight to a verb stem, which never changes: 끄고 나서, 싣고 나서. The tense, or the request, goes on the last verb.

        It insists on the order more than plain -고 does, so it suits step-by-step instructions. For going to a place and doing something there, use -아서/어서: 창고에 가서 상자를 가져오세요.
    mistake:
      vi: 'Không chia quá khứ trước -고 나서: ✗ 검사했고 나서 포장했어요 → 검사하고 나서 포장했어요.'
      en: 'No past tense comes before -고 나서: ✗ 검사했고 나서 포장했어요 → 검사하고 나서 포장했어요.'
    examples:
      - ko: 기계를 [끄고 나서] 청소하세요.
        vi: Hãy tắt máy xong rồi mới lau dọn.
        en: Clean up after you have turned the machine off.
      - ko: 제품을 [검사하고 나서] 상자에 넣으세요.
        vi: Kiểm tra sản phẩm xong rồi hãy cho vào thùng.
        en: Once you have inspected the products, put them in the box.
      - ko: 트럭에 짐을 [싣고 나서] 잠깐 쉬었어요.
        vi: Chất hàng lên xe tải xong, chúng tôi nghỉ một lát.
        en: After loading the goods on to the lorry, we had a short rest.
        accepted:
          - 짐을 트럭에 싣고 나서 잠깐 쉬었어요.
      - ko: 설명을 다 [듣고 나서] 작업을 시작하세요.
        vi: Hãy nghe hướng dẫn xong rồi mới bắt đầu làm.
        en: Start the job after you have listened to the whole explanation.
  - title: -아/어 놓다
    meaning:
      vi: “Làm sẵn, để sẵn”. Làm xong một việc và giữ nguyên kết quả.
      en: To do something and leave it that way, often ready for later.
    usage:
      vi: |
        Lấy dạng -아요/어요, bỏ 요 rồi thêm 놓다: 쌓아 놓다, 열어 놓다, 준비해 놓다. 놓아요 đọc là [노아요]; khi nói, 놓았어요 hay rút thành 놨어요.

        놓다 vốn nghĩa là “đặt, để”. 문을 여세요 chỉ là “hãy mở cửa”, còn 문을 열어 놓으세요 là “mở cửa rồi cứ để đấy”. -아/어 두다 có nghĩa gần như vậy.
      en: |
        Take the -아요/어요 form, drop 요 and add 놓다: 쌓아 놓다, 열어 놓다, 준비해 놓다. 놓아요 is said [노아요], and in speech 놓았어요 often shrinks to 놨어요.

        On its own, 놓다 is “to put down”. 문을 여세요 is just “open the door”; 문을 열어 놓으세요 is “open it and leave it open”. -아/어 두다 means much the same.
    mistake:
      vi: 'Đừng nhầm 놓다 (đặt, để) với 넣다 (cho vào): ✗ 불을 켜 넣으세요 → 불을 켜 놓으세요.'
      en: 'Do not confuse 놓다 (to put down) with 넣다 (to put in): ✗ 불을 켜 넣으세요 → 불을 켜 놓으세요.'
    examples:
      - ko: 작업 전에 도구를 [준비해 놓으세요].
        vi: Hãy chuẩn bị sẵn dụng cụ trước khi làm việc.
        en: Please have the tools prepared before the job.
        accepted:
          - 준비해 놓으십시오
          - 준비해 두세요
          - 도구를 작업 전에 준비해 놓으세요.
      - ko: 상자는 창고에 [쌓아 놓았어요].
        vi: Các thùng thì tôi đã xếp chồng sẵn trong kho.
        en: I have left the boxes stacked in the storeroom.
        accepted:
          - 쌓아 놨어요
          - 쌓아 놓았습니다
          - 쌓아 두었어요
          - 쌓아 뒀어요
      - ko: 냄새가 나니까 창문을 [열어 놓으세요].
        vi: Có mùi nên bạn hãy mở cửa sổ và cứ để vậy.
        en: There is a smell, so please leave the window open.
        accepted:
          - 열어 놓으십시오
          - 열어 두세요
      - ko: 제가 부품을 미리 [옮겨 놓을게요].
        vi: Để tôi chuyển sẵn linh kiện sang trước nhé.
        en: I will move the parts beforehand, so that they are ready.
        accepted:
          - 옮겨 놓겠습니다
          - 옮겨 둘게요
          - 제가 미리 부품을 옮겨 놓을게요.
          - 부품을 제가 미리 옮겨 놓을게요.
  - title: -게
    meaning:
      vi: “Cho…, một cách…”. Biến tính từ thành trạng từ, cho biết làm như thế nào.
      en: It turns an adjective into an adverb, much as “-ly” does.
    usage:
      vi: |
        Thêm -게 thẳng vào gốc tính từ; gốc không biến đổi: 짧게, 가볍게, 안전하게. Vài trạng từ thông dụng có dạng riêng: 많이, 빨리.

        Trật tự ngược với tiếng Việt: “cắt ngắn” là 짧게 자르다, “lau cho sạch” là 깨끗하게 닦다. Từ chỉ cách làm luôn đứng trước động từ.
      en: |
        Add -게 straight to an adjective stem, which never changes: 짧게, 가볍게, 안전하게. A few common adverbs have a form of their own: 많이, 빨리.

        It always comes before the verb. It also gives the result of an action, where English has a plain adjective: “cut it short” is 짧게 자르다.
    mistake:
      vi: 'Dạng -(으)ㄴ chỉ đứng trước danh từ: ✗ 이름을 큰 쓰세요 → 이름을 크게 쓰세요.'
      en: 'The -(으)ㄴ form goes only before a noun: ✗ 이름을 큰 쓰세요 → 이름을 크게 쓰세요.'
    examples:
      - ko: 이 줄을 [짧게] 자르세요.
        vi: Hãy cắt ngắn sợi dây này.
        en: Cut this cord short.
      - ko: 작업이 끝나면 기계를 [깨끗하게] 닦으세요.
        vi: Làm xong việc, hãy lau máy cho sạch.
        en: When the job is done, wipe the machine clean.
        accepted:
          - 깨끗이
          - 작업이 끝나면 깨끗하게 기계를 닦으세요.
      - ko: 상자를 너무 [높게] 쌓지 마세요.
        vi: Đừng xếp thùng cao quá.
        en: Do not stack the boxes too high.
        accepted:
          - 높이
          - 너무 높게 상자를 쌓지 마세요.
      - ko: 조금 더 [크게] 말씀해 주세요.
        vi: Xin anh nói to hơn một chút.
        en: Please speak a little more loudly.
