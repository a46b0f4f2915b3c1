# What the sample people of `npm run demo` write. Nobody here is real.
mark: '[Mẫu · Sample]'
class: Lớp mẫu · Sample class
posts:
  - topic: Questions
    title: Khi nào dùng 에, khi nào dùng 에서?
    body: Mình viết 도서관에 공부해요 thì bị báo sai, nhưng 도서관에 있어요 lại đúng. Cả hai đều là “ở thư viện” mà?
    comment: 에서 đi với nơi diễn ra hành động (공부해요, 먹어요). 에 đi với nơi có mặt (있어요) hoặc nơi đi đến (가요).
    reply: Mình hiểu rồi. 학교에 가요, nhưng 학교에서 공부해요.
  - topic: How to study
    title: Mình cứ nhầm 살 với 쌀
    body: Nghe riêng từng từ thì phân biệt được, nhưng lúc gõ lại quên. Mọi người luyện phụ âm căng thế nào?
    comment: Hãy đọc thành cặp, 살 rồi 쌀, và giữ hơi lại một nhịp trước 쌀. Sau đó làm bài nghe trong khóa Hangul.
    reply: Cảm ơn, tối nay mình sẽ thử.
  - topic: Working in Korea
    title: Chào gì khi tan ca?
    body: Khi mình về trước mà mọi người vẫn đang làm thì nên nói câu nào cho lịch sự?
    comment: Bạn nói 먼저 가 보겠습니다. Người ở lại thường đáp 수고했어요.
    reply: Mình ghi vào sổ rồi.
reviews:
  - Đây là đánh giá mẫu, cho thấy một đánh giá đã duyệt hiện trên trang chủ ra sao.
  - This is a sample review. An admin approves each one before it appears here.
  - Đây là đánh giá mẫu đang chờ quản trị viên duyệt.
sentences:
  - word: 친구
    text: 저는 한국 친구가 있어요.
    comment: Câu đúng và tự nhiên.
  - word: 학생
    text: 제 동생은 학생예요.
  - word: 이름
    text: 선생님 이름이 뭐예요?
essay: 나는 외국어를 배울 때 매일 조금씩 공부하는 것이 중요하다고 생각한다. 한 번에 많이 공부하면 빨리 잊어버리기 때문이다. 그래서 나는 버스에서 단어를 복습해요.
