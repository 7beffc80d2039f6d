import Foundation

/// A preview that a program has.
package struct PreviewInfo: Codable, Hashable, Identifiable, Sendable {
  /// What picks it, and no other, as a request's `preview`.
  package let id: String
  package var name: String
  package let module: String
  /// The name of its file, and its line. The program does not know them for a provider.
  package var file: String?
  package var line: Int?

  package init(id: String, name: String, module: String, file: String? = nil, line: Int? = nil) {
    (self.id, self.name, self.module, self.file, self.line) = (id, name, module, file, line)
  }
}

/// One picture of an audit, and what is wrong in it.
package struct AuditedPicture: Codable, Sendable {
  package struct Finding: Codable, Hashable, Sendable {
    package enum Kind: String, Codable, CaseIterable, Sendable {
      case truncated, clipped, missingTranslation, lowContrast, unlabelled, missingImage, missingSymbol, missingColor
      case failed
    }

    package let kind: Kind
    /// The text, the key, the name or the role that it is about.
    package let subject: String
    /// In the window: x, y, width and height.
    package let frame: [Double]?
    package var detail: String?

    package init(_ kind: Kind, _ subject: String, frame: CGRect? = nil, detail: String? = nil) {
      (self.kind, self.subject, self.detail) = (kind, subject, detail)
      self.frame = frame.map {
        [$0.minX, $0.minY, $0.width, $0.height].map { $0.isFinite ? ($0 * 10).rounded() / 10 : 0 }
      }
    }
  }

  package let typeSize: String
  package let isDark: Bool
  package let size: CGSize
  package let jpeg: Data
  package var findings: [Finding]

  package init(typeSize: String, isDark: Bool, size: CGSize, jpeg: Data, findings: [Finding]) {
    (self.typeSize, self.isDark, self.size, self.jpeg, self.findings) = (typeSize, isDark, size, jpeg, findings)
  }
}
