/// Says what each colour and symbol stands for.
struct Legend: View {
  let palette: Palette
  let options: ChartOptions.LegendOptions

  var body: some View {
    let (entries, isColumn): ([_Datum], Bool) = (
      (palette.styled + palette.symbolized).distinct, [.leading, .trailing].contains(options.position)
    )
    if !options.isHidden, options.content != nil || !entries.isEmpty || palette.numbers != nil {
      Group {
        if let content = options.content {
          HStack { content }
        } else if isColumn {
          VStack(alignment: .leading, spacing: 4) { keys(entries) }
        } else {
          Flow { keys(entries) }
        }
      }
      .font(.caption2).frame(maxWidth: isColumn ? nil : .infinity, alignment: options.alignment ?? .leading)
    }
  }

  @ViewBuilder private func keys(_ entries: [_Datum]) -> some View {
    ForEach(entries, id: \.self) { entry in
      HStack(spacing: 4) {
        palette.symbol(for: entry).fill(palette.style(for: palette.numbers == nil ? entry : nil)).frame(
          width: 8, height: 8)
        entry.text.foregroundStyle(Color.secondary).lineLimit(1)
      }
    }
    if let numbers = palette.numbers {
      HStack(spacing: 6) {
        _Datum.number(numbers.lowerBound).text
        Capsule().fill(LinearGradient(colors: palette.gradient, startPoint: .leading, endPoint: .trailing)).frame(
          width: 96, height: 8)
        _Datum.number(numbers.upperBound).text
      }
      .foregroundStyle(Color.secondary)
    }
  }
}

/// Lays views out in rows, as words are.
private struct Flow: Layout {
  private func frames(_ subviews: Subviews, width: CGFloat?) -> [CGRect] {
    subviews.reduce(into: []) { frames, subview in
      let size: CGSize = subview.sizeThatFits(ProposedViewSize(width: width, height: nil))
      let beside: CGPoint = frames.last.map { CGPoint(x: $0.maxX + 10, y: $0.minY) } ?? .zero
      let fits: Bool = frames.isEmpty || beside.x + size.width <= width ?? .infinity
      frames.append(CGRect(origin: fits ? beside : CGPoint(x: 0, y: beside.y + size.height + 4), size: size))
    }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    for (subview, frame) in zip(subviews, frames(subviews, width: proposal.width)) {
      subview.place(
        at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
        proposal: ProposedViewSize(width: proposal.width, height: nil))
    }
  }
}
