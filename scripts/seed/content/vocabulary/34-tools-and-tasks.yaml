name:
  vi: Dụng cụ và công việc
  en: Tools and tasks
  ko: 도구와 작업
description:
  vi: Nghe tổ trưởng dặn là biết cần lấy dụng cụ nào và phải làm gì với nó.
  en: When the team leader gives an instruction, know which tool to fetch and what to do with it.
  ko: 작업 지시를 듣고 어떤 도구로 무엇을 해야 하는지 알아봅시다.
words:
  - word: 기계
    vi: máy móc
    en: machine
    partOfSpeech: noun
    pronunciation: 기계
    hanja: 機械
    hanViet: cơ giới
    example:
      ko: 반장님, 기계에서 이상한 소리가 나요.
      vi: Anh tổ trưởng ơi, máy có tiếng kêu lạ.
      en: Foreman, the machine is making a strange noise.
  - word: 도구
    vi: dụng cụ
    en: tool
    partOfSpeech: noun
    pronunciation: 도구
    hanja: 道具
    hanViet: đạo cụ
    falseFriend:
      vi: “Đạo cụ” là đồ dùng trên sân khấu, phim trường; 도구 là dụng cụ nói chung, từ cái búa đến cái chổi.
      en: Đạo cụ means stage or film props; 도구 is any tool, from a hammer to a broom.
    example:
      ko: 다 쓴 도구는 제자리에 갖다 놓으세요.
      vi: Dụng cụ dùng xong thì mang để lại chỗ cũ nhé.
      en: Put tools back in their place when you have finished with them.
  - word: 망치
    vi: cái búa
    en: hammer
    partOfSpeech: noun
    pronunciation: 망치
    example:
      ko: 잘 안 들어가면 망치로 살살 치세요.
      vi: Nếu khó vào thì lấy búa gõ nhẹ.
      en: If it won’t go in, tap it gently with a hammer.
  - word: 드라이버
    vi: tua vít
    en: screwdriver
    partOfSpeech: noun
    pronunciation: 드라이버
    example:
      ko: 이건 너무 커요. 더 작은 드라이버 있어요?
      vi: Cái này to quá. Có tua vít nào nhỏ hơn không?
      en: This one is too big. Is there a smaller screwdriver?
  - word: 톱
    vi: cái cưa
    en: saw
    partOfSpeech: noun
    pronunciation: 톱
    example:
      ko: 굵은 나뭇가지는 톱으로 잘라야 돼요.
      vi: Cành cây to thì phải cắt bằng cưa.
      en: Thick branches have to be cut with a saw.
  - word: 가위
    vi: cái kéo
    en: scissors
    partOfSpeech: noun
    pronunciation: 가위
    example:
      ko: 포도는 손으로 따지 말고 가위를 쓰세요.
      vi: Nho thì đừng hái bằng tay, hãy dùng kéo.
      en: Don’t pull the grapes off by hand; use scissors.
  - word: 못
    vi: cái đinh
    en: nail
    partOfSpeech: noun
    pronunciation: 몯
    example:
      ko: 나무가 움직이지 않게 양쪽에 못을 박으세요.
      vi: Bạn đóng đinh vào hai bên để thanh gỗ khỏi xê dịch.
      en: Knock a nail in at each end so that the wood doesn’t move.
  - word: 나사
    vi: ốc vít
    en: screw
    partOfSpeech: noun
    pronunciation: 나사
    hanja: 螺絲
    hanViet: loa ti
    example:
      ko: 나사가 풀렸으니까 다시 꽉 조이세요.
      vi: Ốc vít bị lỏng rồi, bạn siết lại cho chặt đi.
      en: The screw has come loose, so do it up tight again.
  - word: 사다리
    vi: cái thang
    en: ladder
    partOfSpeech: noun
    pronunciation: 사다리
    example:
      ko: 사다리에 올라갈 때는 한 사람이 아래에서 잡아 줘야 돼요.
      vi: Khi leo thang phải có một người giữ ở dưới.
      en: When you go up a ladder, someone has to hold it at the bottom.
  - word: 상자
    vi: thùng, hộp
    en: box
    partOfSpeech: noun
    pronunciation: 상자
    hanja: 箱子
    hanViet: tương tử
    example:
      ko: 사과를 한 상자에 스무 개씩 담으세요.
      vi: Bạn xếp mỗi thùng hai mươi quả táo nhé.
      en: Pack the apples twenty to a box.
  - word: 창고
    vi: nhà kho
    en: warehouse, storeroom
    partOfSpeech: noun
    pronunciation: 창고
    hanja: 倉庫
    hanViet: thương khố
    example:
      ko: 창고에 가서 비료 두 포대만 가져오세요.
      vi: Bạn vào kho lấy hai bao phân bón ra đây nhé.
      en: Go to the storeroom and fetch two sacks of fertiliser.
  - word: 제품
    vi: sản phẩm
    en: product
    partOfSpeech: noun
    pronunciation: 제품
    hanja: 製品
    hanViet: chế phẩm
    example:
      ko: 이 제품은 오늘 네 시까지 포장을 끝내야 돼요.
      vi: Sản phẩm này phải đóng gói xong trước bốn giờ hôm nay.
      en: We have to finish packing this product by four today.
  - word: 부품
    vi: linh kiện, phụ tùng
    en: part, component
    partOfSpeech: noun
    pronunciation: 부품
    hanja: 部品
    hanViet: bộ phẩm
    example:
      ko: 부품이 세 개 모자라는데 어디에 더 있어요?
      vi: Thiếu mất ba linh kiện, lấy thêm ở đâu ạ?
      en: I’m three parts short. Where are there more?
  - word: 불량
    vi: lỗi, hàng lỗi
    en: defect, faulty item
    partOfSpeech: noun
    pronunciation: 불량
    hanja: 不良
    hanViet: bất lương
    falseFriend:
      vi: “Bất lương” nói về kẻ làm điều xấu; trong nhà máy, 불량 là hàng lỗi, không đạt chất lượng.
      en: Bất lương describes a dishonest person; in a factory, 불량 means that a product is faulty.
    example:
      ko: 불량이 나오면 빨간색 바구니에 따로 넣으세요.
      vi: Có hàng lỗi thì để riêng vào giỏ màu đỏ.
      en: If a faulty item turns up, put it aside in the red basket.
  - word: 작업
    vi: công việc, thao tác
    en: task, operation
    partOfSpeech: noun
    pronunciation: 자겁
    hanja: 作業
    hanViet: tác nghiệp
    example:
      ko: 처음 하는 작업인데 한번 보여 주시겠어요?
      vi: Công việc này tôi làm lần đầu, anh làm mẫu cho tôi xem được không ạ?
      en: I haven’t done this task before. Could you show me how?
  - word: 옮기다
    vi: chuyển, dời
    en: to move (something)
    partOfSpeech: verb
    pronunciation: 옴기다
    example:
      ko: 비가 오기 전에 양파를 창고로 옮깁시다.
      vi: Chúng ta chuyển hành tây vào kho trước khi trời mưa nào.
      en: Let’s move the onions into the storeroom before it rains.
  - word: 들다
    vi: nhấc, khiêng, cầm
    en: to lift, to hold
    partOfSpeech: verb
    pronunciation: 들다
    example:
      ko: 이건 무거우니까 두 사람이 같이 들어야 돼요.
      vi: Cái này nặng nên phải hai người cùng khiêng.
      en: This is heavy, so two people have to lift it together.
  - word: 싣다
    vi: chất lên (xe)
    en: to load
    partOfSpeech: verb
    pronunciation: 싣따
    example:
      ko: 트럭이 오면 배추부터 실으세요.
      vi: Xe tải đến thì chất cải thảo lên trước nhé.
      en: When the lorry comes, load the cabbages first.
  - word: 쌓다
    vi: xếp chồng
    en: to stack
    partOfSpeech: verb
    pronunciation: 싸타
    example:
      ko: 상자를 너무 높이 쌓으면 무너질 수 있어요.
      vi: Xếp chồng thùng cao quá thì có thể bị đổ.
      en: If you stack the boxes too high, they may topple.
  - word: 자르다
    vi: cắt
    en: to cut
    partOfSpeech: verb
    pronunciation: 자르다
    example:
      ko: 이 파이프를 30센티미터 길이로 잘라 주세요.
      vi: Bạn cắt ống này thành từng đoạn dài 30 xăng-ti-mét nhé.
      en: Please cut this pipe into 30-centimetre lengths.
  - word: 붙이다
    vi: dán
    en: to stick on
    partOfSpeech: verb
    pronunciation: 부치다
    example:
      ko: 라벨은 상자 위에 붙여요, 옆에 붙여요?
      vi: Nhãn thì dán lên mặt trên hay mặt bên của thùng ạ?
      en: Do I stick the label on the top of the box or on the side?
  - word: 조립하다
    vi: lắp ráp
    en: to assemble
    partOfSpeech: verb
    pronunciation: 조리파다
    hanja: 組立하다
    hanViet: tổ lập
    example:
      ko: 그림을 보고 순서대로 조립하세요.
      vi: Bạn nhìn hình rồi lắp ráp theo đúng thứ tự.
      en: Look at the diagram and assemble it in order.
  - word: 검사하다
    vi: kiểm tra
    en: to inspect
    partOfSpeech: verb
    pronunciation: 검사하다
    hanja: 檢査하다
    hanViet: kiểm tra
    example:
      ko: 포장하기 전에 제품을 하나씩 검사해요.
      vi: Trước khi đóng gói, chúng tôi kiểm tra từng sản phẩm một.
      en: We inspect the products one by one before packing them.
  - word: 정리하다
    vi: sắp xếp, thu dọn
    en: to tidy up
    partOfSpeech: verb
    pronunciation: 정니하다
    hanja: 整理하다
    hanViet: chỉnh lý
    falseFriend:
      vi: “Chỉnh lý” thường là sửa lại tài liệu, sách vở; 정리하다 dùng hằng ngày cho cả việc dọn bàn, dọn kho.
      en: Chỉnh lý usually means to revise documents; 정리하다 is also the everyday word for tidying a bench or a storeroom.
    example:
      ko: 오늘은 여기까지 하고 작업대를 정리합시다.
      vi: Hôm nay làm đến đây thôi, chúng ta thu dọn bàn làm việc nào.
      en: Let’s stop here for today and tidy up the workbench.
