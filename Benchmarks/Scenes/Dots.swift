import SwiftUI

private func corner(of index: Int, frame: Int) -> CGPoint {
  CGPoint(x: driver_dot_x(Int32(index), Int32(frame)), y: driver_dot_y(Int32(index), Int32(frame)))
}

struct DotCanvas: View {
  let model: Model

  var body: some View {
    let (frame, count): (Int, Int) = (model.frame, model.count(1000))
    Canvas { context, _ in
      for index in 0..<count {
        let rect: CGRect = CGRect(origin: corner(of: index, frame: frame), size: CGSize(width: 12, height: 12))
        context.fill(Path(roundedRect: rect, cornerRadius: 3), with: .color(.blue))
      }
    }
  }
}

struct DotViews: View {
  let model: Model

  var body: some View {
    let frame: Int = model.frame
    ZStack(alignment: .topLeading) {
      ForEach(0..<model.count(1000), id: \.self) { index in
        let place: CGPoint = corner(of: index, frame: frame)
        RoundedRectangle(cornerRadius: 3).fill(.blue).frame(width: 12, height: 12).offset(x: place.x, y: place.y)
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
  }
}
