/// Translates SF Symbol names into the names of Bootstrap Icons.
enum SymbolNames {
  /// The icons that could stand for `name`, best first. Some may not exist.
  static func icons(for name: String) -> [String] {
    var words: [String] = name.split(separator: ".").map { synonyms[String($0)] ?? String($0) }
    let isFilled: Bool = words.contains("fill")
    words.removeAll { $0 == "fill" }
    // The longest known start names the thing, and the rest its enclosure or badge.
    let known: Int? = (0...words.count).reversed().first { table[words.prefix($0).joined(separator: ".")] != nil }
    let base: String? = known.flatMap { table[words.prefix($0).joined(separator: ".")] }
    let additions: [String] = words.dropFirst(known ?? 0).filter { $0 != "badge" }.map { table[$0] ?? $0 }
    let joined: String = ((base.map { [$0] } ?? []) + additions).joined(separator: "-")
    // A bare mark has a large form, and an enclosed one does not.
    let icon: String = additions.isEmpty ? joined : joined.replacing("-lg", with: "").replacing("check2", with: "check")
    let spellings: [String] = [icon, icon.replacing("-dash", with: "-minus")]
    return spellings.flatMap { isFilled ? [$0 + "-fill", $0] : [$0] }
  }

  private static let synonyms: [String: String] = ["document": "doc", "microphone": "mic"]

  /// Pairs of symbol and icon. A name that is spelled alike in both sets needs none.
  private static let table: [String: String] = Dictionary(
    uniqueKeysWithValues: pairs.split(whereSeparator: \.isWhitespace).map { pair in
      let sides: [Substring] = pair.split(separator: "=")
      return (String(sides[0]), String(sides[1]))
    })

  private static let pairs: String = """
    plus=plus-lg minus=dash-lg xmark=x-lg multiply=x-lg checkmark=check-lg questionmark=question-lg info=info-lg
    exclamationmark=exclamation-lg number=hash ellipsis=three-dots magnifyingglass=search
    plus.magnifyingglass=zoom-in minus.magnifyingglass=zoom-out checkmark.circle=check-circle
    checkmark.seal=patch-check checkmark.shield=shield-check lock.shield=shield-lock xmark.shield=shield-x
    exclamationmark.shield=shield-exclamation largecircle.circle=record-circle circle.lefthalf.filled=circle-half
    star.leadinghalf.filled=star-half
    chevron.forward=chevron-right chevron.backward=chevron-left chevron.up.chevron.down=chevron-expand
    chevron.left.forwardslash.chevron.right=code-slash chevron.left.2=chevron-double-left
    chevron.right.2=chevron-double-right arrow.forward=arrow-right arrow.backward=arrow-left
    arrow.up.forward=arrow-up-right arrow.up.arrow.down=arrow-down-up arrow.left.arrow.right=arrow-left-right
    arrow.swap=arrow-left-right arrow.triangle.2.circlepath=arrow-repeat arrow.2.circlepath=arrow-repeat
    arrow.3.trianglepath=recycle arrow.2.squarepath=repeat arrow.circlepath=arrow-counterclockwise
    arrow.trianglehead.counterclockwise=arrow-counterclockwise arrow.trianglehead.clockwise=arrow-clockwise
    arrow.uturn.backward=arrow-90deg-left arrow.uturn.left=arrow-90deg-left arrow.uturn.forward=arrow-90deg-right
    arrow.uturn.right=arrow-90deg-right arrow.up.left.and.arrow.down.right=arrows-angle-expand
    arrow.down.right.and.arrow.up.left=arrows-angle-contract arrow.down.to.line=download
    arrowshape.turn.up.left=reply arrowshape.turn.up.right=forward arrowtriangle.up=caret-up
    arrowtriangle.down=caret-down arrowtriangle.left=caret-left arrowtriangle.right=caret-right
    gobackward=arrow-counterclockwise goforward=arrow-clockwise forward=fast-forward backward=rewind
    forward.end=skip-end backward.end=skip-start speaker=volume-off speaker.slash=volume-mute
    speaker.wave.1=volume-down speaker.wave.2=volume-up speaker.wave.3=volume-up hifispeaker=speaker
    mic.slash=mic-mute music.mic=mic music.note=music-note music.quarternote.3=music-note-beamed waveform=soundwave
    waveform.path=activity waveform.path.ecg=activity video=camera-video video.slash=camera-video-off
    photo=image photo.on.rectangle=images photo.on.rectangle.angled=images photo.stack=images opticaldisc=disc
    square.and.arrow.up=box-arrow-up square.and.arrow.down=box-arrow-in-down square.and.pencil=pencil-square
    rectangle.portrait.and.arrow.right=box-arrow-right pencil.line=pen trash=trash3 doc=file-earmark
    doc.text=file-earmark-text doc.plaintext=file-text doc.richtext=file-earmark-richtext doc.on.doc=files
    doc.on.clipboard=clipboard note.text=journal-text book.closed=journal books.vertical=bookshelf
    archivebox=archive tray=inbox tray.full=inbox tray.2=inboxes shippingbox=box-seam cube=box
    paperplane=send message=chat bubble=chat bubble.left=chat-left bubble.right=chat-right text.bubble=chat-left-text
    quote.bubble=chat-quote ellipsis.bubble=chat-dots captions.bubble=chat-square-text quote.opening=quote
    phone=telephone iphone=phone ipad=tablet laptopcomputer=laptop desktopcomputer=display applewatch=smartwatch
    macwindow=window externaldrive=hdd internaldrive=hdd server.rack=hdd-stack network=globe2
    wifi.slash=wifi-off antenna.radiowaves.left.and.right=broadcast-pin dot.radiowaves.left.and.right=broadcast
    cellularbars=reception-4 battery.100=battery-full battery.50=battery-half battery.0=battery
    gamecontroller=controller apple.terminal=terminal curlybraces=braces delete.left=backspace
    qrcode=qr-code qrcode.viewfinder=qr-code-scan barcode=upc viewfinder=fullscreen touchid=fingerprint
    gearshape=gear wrench.and.screwdriver=tools slider.horizontal.3=sliders switch.2=toggles lock.open=unlock
    paintbrush=brush paintbrush.pointed=brush paintpalette=palette wand.and.stars=magic wand.and.rays=magic
    sparkles=stars sparkle=stars textformat=type bold=type-bold italic=type-italic underline=type-underline
    strikethrough=type-strikethrough text.alignleft=text-left text.aligncenter=text-center
    text.alignright=text-right text.justify=justify text.justify.left=justify-left ruler=rulers
    list.bullet=list-ul list.dash=list-ul list.number=list-ol list.star=list-stars checklist=list-check
    list.bullet.rectangle=card-list list.bullet.rectangle.portrait=file-text line.3.horizontal=list
    line.horizontal.3=list line.3.horizontal.decrease=filter line.horizontal.3.decrease=filter
    square.grid.2x2=grid rectangle.grid.2x2=grid square.grid.3x3=grid-3x3-gap rectangle.grid.1x2=view-stacked
    rectangle.stack=collection square.stack=collection square.stack.3d.up=layers tablecells=table
    sidebar.left=layout-sidebar sidebar.right=layout-sidebar-reverse rectangle.split.2x1=layout-split
    chart.bar=bar-chart chart.pie=pie-chart chart.xyaxis.line=graph-up chart.line.uptrend.xyaxis=graph-up-arrow
    chart.line.downtrend.xyaxis=graph-down-arrow gauge=speedometer2 timer=stopwatch
    clock.arrow.circlepath=clock-history calendar=calendar3 calendar.badge=calendar
    person.2=people person.3=people person.and.person=people person.crop.circle=person-circle
    person.crop.square=person-square person.text.rectangle=person-vcard figure.stand=universal-access
    face.smiling=emoji-smile hand.thumbsup=hand-thumbs-up hand.thumbsdown=hand-thumbs-down
    hand.tap=hand-index-thumb hand.point.up=hand-index graduationcap=mortarboard
    house=house-door building.2=buildings building.columns=bank storefront=shop suitcase=briefcase
    creditcard=credit-card banknote=cash dollarsign=currency-dollar dollarsign.circle=coin eurosign=currency-euro
    wallet.pass=wallet2 rosette=award medal=award flag.checkered=flag target=bullseye scope=bullseye dice=dice-5
    puzzlepiece=puzzle cup.and.saucer=cup-hot mug=cup pills=capsule cross.case=hospital bandage=bandaid
    mappin=geo mappin.and.ellipse=geo-alt mappin.circle=geo-alt location=cursor safari=compass pin=pin
    globe.americas=globe-americas globe.europe.africa=globe-europe-africa globe.asia.australia=globe-asia-australia
    signpost.right=signpost car=car-front bus=bus-front tram=train-front box.truck=truck truck.box=truck
    fuelpump=fuel-pump sun.max=sun sun.min=brightness-low snowflake=snow cloud.bolt=cloud-lightning
    cloud.heavyrain=cloud-rain-heavy bolt=lightning-charge flame=fire drop=droplet leaf=tree camera.macro=flower1
    water.waves=water mountain.2=image-alt thermometer.medium=thermometer-half ladybug=bug ant=bug
    lightbulb.max=lightbulb lightbulb.slash=lightbulb-off link=link-45deg powerplug=plug
    """
}
