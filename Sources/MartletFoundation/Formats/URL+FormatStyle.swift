import Foundation

extension URL {
  /// Writes some parts of a URL. By default those are the scheme, the host, the path, and the port unless it is HTTP's.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// When a part is written.
    public struct ComponentDisplayOption: Codable, Hashable, Sendable {
      fileprivate let forHTTP: Bool
      fileprivate let forOthers: Bool

      /// Always, never, or only for schemes other than `http` and `https`.
      public static let always: Self = Self(forHTTP: true, forOthers: true),
        never: Self = Self(forHTTP: false, forOthers: false),
        omitIfHTTPFamily: Self = Self(forHTTP: false, forOthers: true)
    }

    /// When the host is written.
    public typealias HostDisplayOption = ComponentDisplayOption

    private enum Part: Int, Codable {
      case scheme, user, password, host, port, path, query, fragment
    }

    private var options: [Part: ComponentDisplayOption]

    /// Creates the style.
    public init(
      scheme: ComponentDisplayOption = .always, user: ComponentDisplayOption = .never,
      password: ComponentDisplayOption = .never, host: HostDisplayOption = .always,
      port: ComponentDisplayOption = .omitIfHTTPFamily, path: ComponentDisplayOption = .always,
      query: ComponentDisplayOption = .never, fragment: ComponentDisplayOption = .never
    ) {
      options = [
        .scheme: scheme, .user: user, .password: password, .host: host, .port: port, .path: path, .query: query,
        .fragment: fragment,
      ]
    }

    private func with(_ part: Part, _ option: ComponentDisplayOption) -> Self {
      var copy: Self = self
      copy.options[part] = option
      return copy
    }

    /// Sets when the scheme is written.
    public func scheme(_ strategy: ComponentDisplayOption = .always) -> Self { with(.scheme, strategy) }
    /// Sets when the user is written.
    public func user(_ strategy: ComponentDisplayOption = .never) -> Self { with(.user, strategy) }
    /// Sets when the password is written.
    public func password(_ strategy: ComponentDisplayOption = .never) -> Self { with(.password, strategy) }
    /// Sets when the host is written.
    public func host(_ strategy: HostDisplayOption = .always) -> Self { with(.host, strategy) }
    /// Sets when the port is written.
    public func port(_ strategy: ComponentDisplayOption = .omitIfHTTPFamily) -> Self { with(.port, strategy) }
    /// Sets when the path is written.
    public func path(_ strategy: ComponentDisplayOption = .always) -> Self { with(.path, strategy) }
    /// Sets when the query is written.
    public func query(_ strategy: ComponentDisplayOption = .never) -> Self { with(.query, strategy) }
    /// Sets when the fragment is written.
    public func fragment(_ strategy: ComponentDisplayOption = .never) -> Self { with(.fragment, strategy) }

    public func format(_ url: URL) -> String {
      guard let parts = URLComponents(url: url, resolvingAgainstBaseURL: true) else { return url.absoluteString }
      let isHTTP: Bool = ["http", "https"].contains(parts.scheme?.lowercased())
      func text(_ part: Part, _ value: String?, before: String = "", after: String = "") -> String {
        guard let value, let option = options[part], isHTTP ? option.forHTTP : option.forOthers else { return "" }
        return before + value + after
      }
      let login: String = text(.user, parts.user) + text(.password, parts.password, before: ":")
      return [
        text(.scheme, parts.scheme, after: parts.host == nil ? ":" : "://"), login.isEmpty ? "" : login + "@",
        text(.host, parts.host), text(.port, parts.port.map(String.init), before: ":"), text(.path, parts.path),
        text(.query, parts.query, before: "?"), text(.fragment, parts.fragment, before: "#"),
      ].joined()
    }
  }

  /// The scheme, the host and the path.
  public func formatted() -> String { FormatStyle().format(self) }

  /// The URL in a format.
  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput where S.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle where Self == URL.FormatStyle {
  /// Some parts of a URL.
  public static var url: Self { Self() }
}
