/// The SF Symbol names that Bootstrap Icons can stand for, and those that are another's turned or respelled.
enum SymbolNames {
  /// Each is `name=icon`, or a name that is spelled alike in both sets. `@name` is another symbol. After either, `~`
  /// mirrors it and `^` turns it by some degrees. Names are as `SymbolGrammar` spells them, with no "fill".
  static let table: [Substring: Substring] = pairs(
    """
    arrow.right=@arrow.up^90 arrow.down=@arrow.up^180 arrow.left=@arrow.up^270 arrow.up.right=@arrow.up^45
    arrow.down.right=@arrow.up^135 arrow.down.left=@arrow.up^225 arrow.up.left=@arrow.up^315
    arrow.left.arrow.right=@arrow.up.arrow.down^90 arrow.right.arrow.left=@arrow.up.arrow.down^90
    arrow.swap=@arrow.up.arrow.down arrow.triangle.swap=@arrow.up.arrow.down arrow.left.and.right=@arrow.up.and.down^90
    arrow.up.to.line=@arrow.down.to.line^180 arrow.left.to.line=@arrow.down.to.line^90
    arrow.right.to.line=@arrow.down.to.line^270 arrow.counterclockwise=@arrow.clockwise~
    arrow.circlepath=@arrow.clockwise~ arrow.triangle.clockwise=@arrow.clockwise
    arrow.triangle.counterclockwise=@arrow.clockwise~ goforward=@arrow.clockwise gobackward=@arrow.clockwise~
    arrow.triangle.2.circlepath=arrow-repeat arrow.2.circlepath=arrow-repeat arrow.triangle.2.clockwise=arrow-repeat
    arrow.triangle.2.counterclockwise=arrow-repeat~ arrow.triangle.capsulepath=arrow-repeat arrow.3.trianglepath=recycle
    arrow.2.squarepath=repeat arrow.rectanglepath=repeat arrow.uturn.right=@arrow.uturn.left~
    arrow.uturn.up=@arrow.uturn.left^90 arrow.uturn.down=@arrow.uturn.left^270 arrow.turn.up.left=arrow-90deg-left
    arrow.turn.up.right=arrow-90deg-right arrow.turn.down.left=arrow-return-left arrow.turn.down.right=arrow-return-right
    arrow.turn.left.up=arrow-90deg-up arrow.turn.left.down=arrow-90deg-down arrow.turn.right.up=arrow-90deg-up~
    arrow.turn.right.down=arrow-90deg-down~ return=arrow-return-left arrow.triangle.turn.up.right.diamond=sign-turn-right
    arrow.triangle.turn.up.right=arrow-90deg-right arrow.triangle.merge=@arrow.triangle.branch^180
    arrow.branch=@arrow.triangle.branch arrow.merge=@arrow.triangle.branch^180 arrow.triangle.pull=git
    arrow.up.left.and.arrow.down.right=arrows-angle-expand~ arrow.down.right.and.arrow.up.left=arrows-angle-contract~
    arrow.up.right.and.arrow.down.left=arrows-angle-expand arrow.down.left.and.arrow.up.right=arrows-angle-expand
    arrow.up.left.and.down.right.and.arrow.up.right.and.down.left=arrows-fullscreen
    arrow.up.and.down.and.arrow.left.and.right=arrows-move move.3d=arrows-move
    arrow.up.and.line.horizontal.and.arrow.down=arrows-expand arrow.down.and.line.horizontal.and.arrow.up=arrows-collapse
    arrow.left.and.line.vertical.and.arrow.right=arrows-expand^90 arrow.right.and.line.vertical.and.arrow.left=arrows-collapse^90
    arrowtriangle.right.and.line.vertical.and.arrowtriangle.left=arrows-collapse^90 rectangle.expand.vertical=arrows-expand
    rectangle.compress.vertical=arrows-collapse arrowshape.turn.up.right=@arrowshape.turn.up.left~
    arrowshape.turn.up.left.2=reply-all arrowshape.left=@arrowshape.right~ arrowshape.up=@arrowshape.right^270
    arrowshape.down=@arrowshape.right^90 arrowtriangle.right=@play arrowtriangle.left=@play~ arrowtriangle.up=@play^270
    arrowtriangle.down=@play^90 chevron.left=@chevron.right~ chevron.up=@chevron.right^270 chevron.down=@chevron.right^90
    chevron.up.chevron.down=chevron-expand chevron.left.2=chevron-double-left chevron.right.2=chevron-double-right
    chevron.up.2=chevron-double-up chevron.down.2=chevron-double-down chevron.compact.up=chevron-compact-up
    chevron.compact.down=chevron-compact-down chevron.compact.left=chevron-compact-left
    chevron.compact.right=chevron-compact-right chevron.left.forwardslash.chevron.right=code-slash
    chevron.left.slash.chevron.right=code-slash chevron.left.chevron.right=code greaterthan=@chevron.right
    lessthan=@chevron.right~ control=@chevron.right^270

    number=hash at asterisk staroflife=asterisk percent infinity plusminus=plus-slash-minus
    plus.forwardslash.minus=plus-slash-minus plus.slash.minus=plus-slash-minus command option shift capslock escape alt
    eject power togglepower=power delete.left=backspace delete.right=backspace-reverse curlybraces=braces
    ellipsis.curlybraces=braces-asterisk clear=@xmark.square numbers=123 textformat.123=123 paragraphsign=paragraph
    eurosign=currency-euro sterlingsign=currency-pound yensign=currency-yen indianrupeesign=currency-rupee
    bitcoinsign=currency-bitcoin chineseyuanrenminbisign=currency-yen peacesign=peace x.squareroot=@function
    circle.lefthalf.filled=circle-half circle.lefthalf=circle-half circle.righthalf.filled=circle-half~
    circle.righthalf=circle-half~ circle.tophalf.filled=circle-half^90 circle.bottomhalf.filled=circle-half^270
    square.lefthalf.filled=square-half square.righthalf.filled=square-half~ star.leadinghalf.filled=star-half
    star.lefthalf=star-half shield.lefthalf.filled=shield-shaded shield.lefthalf=shield-shaded shield.checkered=shield-shaded
    pentagon circle.inset.filled=@largecircle.circle inset.filled.circle=@largecircle.circle record.circle=@largecircle.circle
    smallcircle.filled.circle=record-circle smallcircle.circle=record-circle dot.circle=record-circle circlebadge=@circle
    circle.circle=@largecircle.circle circle.square=circle-square square.on.circle=circle-square circle.dotted=@circle.dashed
    app.dashed=@square.dashed rectangle.dashed=@square.dashed square.dotted=@square.dashed face.dashed=@square.dashed
    slash.circle=slash-circle~ rectangle.portrait=@rectangle^90 capsule.portrait=@capsule^90 oval.portrait=@oval^90 rhombus=@diamond
    star heart bolt.heart=heart-pulse heart.text.square=heart-pulse suit.heart=suit-heart
    suit.club=suit-club suit.diamond=suit-diamond suit.spade=suit-spade sparkles=stars bookmark tag=tag~ flag
    pin=pin bell bell.and.waves.left.and.right=bell

    forward=fast-forward backward=rewind forward.end=skip-end backward.end=skip-start forward.end.alt=skip-forward
    backward.end.alt=skip-backward forward.frame=skip-end backward.frame=skip-start shuffle repeat repeat.1=repeat-1
    speaker.1=@speaker.wave.1 speaker.2=@speaker.wave.2 speaker.3=@speaker.wave.3 hifispeaker=speaker homepod=speaker
    homepodmini=speaker mic music.mic=mic music.note=music-note music.quarternote.3=music-note-beamed
    music.note.list=music-note-list music.pages=music-note-list music=music-note-beamed headphones headset earbuds
    airpods=earbuds airpodspro=earbuds airpodsmax=headphones earpods=earbuds beats.headphones=headphones ipod=music-player
    radio=boombox recordingtape=voicemail waveform=soundwave waveform.path=activity waveform.path.ecg=activity
    video=camera-video photo=image photo.on.rectangle=images photo.on.rectangle.angled=images photo.stack=images
    photo.artframe=card-image camera camera.metering=camera camera.filters=@circle.hexagongrid web.camera=webcam film
    movieclapper=camera-reels videoprojector=projector opticaldisc=disc opticaldiscdrive=disc tv airplayvideo=cast
    airplay.video=cast airplayaudio=broadcast pip play.square.stack=collection-play
    play.rectangle.on.rectangle=collection-play memories=collection-play livephoto=record-circle aspectratio=aspect-ratio
    crop captions.bubble=chat-square-text megaphone horn=megaphone 4k.tv=badge-4k view.3d=badge-3d rotate.3d=badge-3d
    arkit=badge-ar visionpro=headset-vr vision.pro=headset-vr rotate.right=@arrow.clockwise rotate.left=@arrow.clockwise~
    flip.horizontal=symmetry-vertical trapezoid.and.line.vertical=symmetry-vertical
    trapezoid.and.line.horizontal=symmetry-horizontal
    selection.pin.in.out=bounding-box-circles lasso=bounding-box

    square.and.pencil=pencil-square rectangle.and.pencil.and.ellipsis=pencil-square
    rectangle.portrait.and.arrow.right=box-arrow-right door.left.hand.open=door-open door.left.hand.closed=door-closed
    door.right.hand.open=door-open~ door.right.hand.closed=door-closed~ pencil pencil.line=pen pencil.tip=vector-pen
    pencil.and.outline=pen highlighter=pen applepencil=pencil signature=@scribble eraser trash=trash3 scissors paperclip
    doc.text=file-earmark-text text.doc=file-earmark-text doc.plaintext=file-text text.page=file-text
    doc.richtext=file-earmark-richtext richtext.page=file-earmark-richtext doc.append=file-earmark-plus
    doc.zipper=file-earmark-zip zipper.page=file-earmark-zip doc.text.image=file-earmark-image
    chart.bar.doc.horizontal=file-earmark-bar-graph chart.bar.horizontal.page=file-earmark-bar-graph doc.on.doc=files
    doc.on.clipboard=@doc.clipboard list.clipboard=@list.bullet.clipboard pencil.and.list.clipboard=@pencil.clipboard
    note=sticky note.text=journal-text text.pad.header=journal-text text.book.closed=journal-text book
    book.pages=book-half character.book.closed=journal-richtext menucard=journal-text magazine=journal-richtext
    newspaper scroll=receipt receipt archivebox=archive tray=inbox tray.full=inbox tray.2=inboxes
    tray.and.arrow.down=save tray.and.arrow.up=upload shippingbox=box-seam cube=box printer faxmachine=printer scanner=printer
    paperplane=send envelope envelope.open=envelope-open mail=postcard mail.stack=collection greetingcard=postcard-heart
    bubble.left=@bubble bubble.right=@bubble~ bubble.middle.bottom=chat-square text.bubble=chat-left-text
    quote.bubble=chat-left-quote quote.opening=quote quote.closing=quote^180 text.quote=blockquote-left translate
    character.bubble=translate phone=telephone phone.down=telephone^135 phone.arrow.up.right=telephone-outbound
    phone.arrow.down.left=telephone-inbound phone.arrow.right=telephone-forward teletype=telephone link=link-45deg
    personalhotspot=link

    ipad=tablet ipad.landscape=tablet-landscape iphone.landscape=@iphone^90 smartphone=@iphone apps.iphone=@iphone
    platter.filled.bottom.iphone=@iphone platter.filled.top.iphone=@iphone
    iphone.radiowaves.left.and.right=phone-vibrate laptopcomputer=laptop macbook=laptop desktopcomputer=@display pc=pc-display
    macmini=hdd macstudio=hdd appletv=hdd macwindow=window appwindow.swipe.rectangle=window uiwindow.split.2x1=window-split
    menubar.rectangle=window-fullscreen dock.rectangle=window-dock menubar.dock.rectangle=window-desktop
    macwindow.on.rectangle=window-stack finder=window-sidebar filemenu.and.selection=menu-button-wide
    contextualmenu.and.cursorarrow=menu-button-wide externaldrive=hdd internaldrive=device-hdd server.rack=hdd-stack
    xserve=hdd-rack cylinder=database cylinder.split.1x2=database sdcard=sd-card simcard=sim memorychip=memory cpu
    keyboard computermouse=mouse2 magicmouse=mouse3 cursorarrow=@location~ pointer.arrow=@location~ cable.connector=usb-plug
    network=globe2 wifi.router=router antenna.radiowaves.left.and.right=broadcast-pin dot.radiowaves.left.and.right=broadcast
    dot.radiowaves.right=@wifi^90 dot.radiowaves.up.right=rss badge.plus.radiowaves.right=rss wave.3.right=@wifi^90
    wave.3.left=@wifi^270 sensor=broadcast battery.100percent=@battery.100 battery.75percent=@battery.75
    battery.50percent=@battery.50 battery.25percent=@battery.25 battery.0percent=@battery.0
    battery.100.bolt=battery-charging battery.100percent.bolt=battery-charging gamecontroller=controller dpad arcade.stick=joystick l.joystick=joystick
    terminal apple.terminal=terminal applelogo=apple apple.logo=apple swift=@bird qrcode=qr-code
    qrcode.viewfinder=qr-code-scan barcode=upc barcode.viewfinder=upc-scan touchid=fingerprint powerplug=plug
    poweroutlet=outlet light.beacon=@lightbulb.max light=lightbulb lightbulb lightbulb.min=lightbulb lamp lamp.desk=lamp
    lamp.table=lamp lamp.floor=lamp fan fanblades=fan

    gear wrench wrench.adjustable=wrench-adjustable wrench.and.screwdriver=tools screwdriver hammer
    slider.horizontal.3=sliders slider.horizontal=sliders slider.vertical.3=sliders2-vertical switch.2=toggles
    lightswitch.on=toggle-on lightswitch.off=toggle-off dial=speedometer key key.horizontal=key paintbrush=brush
    paintbrush.pointed=brush paintpalette=palette swatchpalette=palette2 eyedropper wand.and.stars=magic wand.and.rays=magic
    wand.and.sparkles=magic ruler=rulers level=rulers textformat=type textformat.size=type textformat.alt=type
    textformat.abc=spellcheck character=fonts abc=spellcheck characters=type character.cursor.ibeam=input-cursor-text
    character.textbox=textarea-t text.cursor=cursor-text bold=type-bold italic=type-italic underline=type-underline
    strikethrough=type-strikethrough bold.italic.underline=type textformat.superscript=superscript
    textformat.subscript=subscript text=text-left text.alignleft=text-left text.aligncenter=text-center
    text.alignright=text-right text.justify=justify text.justify.left=justify-left text.justify.right=justify-right
    text.justifyleft=justify-left text.word.spacing=body-text increase.indent=text-indent-left
    decrease.indent=text-indent-right list.dash=@list.bullet list.triangle=@list.bullet list.number=list-ol
    list.star=list-stars list.bullet.indent=list-nested checklist=list-check checklist.checked=list-check
    checklist.unchecked=list-task list.bullet.rectangle=card-list list.bullet.below.rectangle=view-list
    list.bullet.rectangle.portrait=file-text text.below.photo=file-post line.horizontal.3=@line.3.horizontal
    line.horizontal.3.decrease=@line.3.horizontal.decrease line.diagonal=slash-lg square.grid.2x2=grid rectangle.grid.2x2=grid
    circle.grid.2x2=ui-radios-grid square.grid.3x3=grid-3x3-gap circle.grid.3x3=grid-3x3-gap square.grid.4x3=grid-3x3-gap
    square.grid.3x2=grid-3x2-gap rectangle.grid.3x2=grid-3x2-gap rectangle.grid.1x2=view-stacked
    square.grid.3x1=grid-3x2-gap square.text.square=card-text rectangle.3.group=columns-gap rectangle.3.offgrid=columns-gap
    rectangle.stack=collection square.stack=collection square.stack.3d=layers square.2.layers.3d=layers
    square.3.layers.3d=stack tablecells=table grid=grid-3x3 squareshape.split.3x3=grid-3x3 square.split.2x2=border-all
    sidebar.left=layout-sidebar sidebar.right=layout-sidebar-reverse sidebar.squares.left=layout-text-sidebar-reverse
    rectangle.split.2x1=layout-split square.split.2x1=layout-split rectangle.split.1x2=layout-split^90
    square.split.1x2=layout-split^90 rectangle.split.3x1=layout-three-columns rectangle.split.3x3=grid-3x3
    align.horizontal.left=align-start align.horizontal.center=align-center align.horizontal.right=align-end
    align.vertical.center=align-middle align.vertical.top=align-start^90 align.vertical.bottom=align-end^90
    chart.bar=bar-chart chart.bar.xaxis=bar-chart-line chart.pie=pie-chart chart.xyaxis.line=graph-up
    chart.dots.scatter=graph-up chart.line.uptrend.xyaxis=graph-up-arrow chart.line.downtrend.xyaxis=graph-down-arrow
    chart.line.flattrend.xyaxis=graph-up flowchart=diagram-3 point.3.connected.trianglepath=share
    point.3.filled.connected.trianglepath=share point.topleft.down.curvedto.point.bottomright.up=bezier2
    point.topleft.down.to.point.bottomright.curvepath=bezier2 sharedwithyou=people shareplay=people

    gauge=speedometer2 speedometer=speedometer2 barometer=speedometer timer=stopwatch stopwatch clock deskclock=alarm alarm
    hourglass hourglass.bottomhalf.filled=hourglass-bottom hourglass.tophalf.filled=hourglass-top
    clock.arrow.circlepath=clock-history clock.arrow.triangle.counterclockwise=clock-history clock.arrow.2.circlepath=clock-history
    calendar=calendar3 calendar.day.timeline.left=calendar-range person.2=people
    person.and.person=people person.text.rectangle=person-vcard person.crop.rectangle=person-video
    person.crop.square=person-square person.crop.artframe=person-square person.bust=@person person.wave.2=@person
    person.lanyardcard=person-badge lanyardcard=person-badge accessibility=universal-access-circle face.smiling=emoji-smile
    smiley=emoji-smile hand.thumbsup=hand-thumbs-up hand.thumbsdown=hand-thumbs-down hand.tap=hand-index-thumb
    hand.draw=hand-index-thumb hand.point.up=hand-index hand.point.up.left=hand-index^330 hand.point.right=hand-index^90
    hand.point.left=hand-index~^270 hand.point.down=hand-index^180 hand.wave=@hand.raised^340 hand.palm=@hand.raised
    hands.clap=@hand.raised.2 hands.sparkles=@hand.raised.and.sparkles hands.and.sparkles=@hand.raised.and.sparkles
    eye ear lungs eyeglasses sunglasses binoculars mustache=incognito graduationcap=mortarboard studentdesk=easel
    brain.head.profile=@brain brain.filled.head.profile=@brain

    building building.2=buildings building.columns=bank storefront=shop briefcase case=briefcase
    latch.2.case=briefcase cart bag handbag basket gift app.gift=gift giftcard=gift creditcard=credit-card banknote=cash
    wallet.pass=wallet2 wallet.bifold=wallet2 ticket trophy rosette=award medal=award laurel.left=@leaf~
    laurel.right=@leaf target=bullseye dice=dice-5 die.face.1=@smallcircle.square die.face.2=dice-2 die.face.3=dice-3
    die.face.4=dice-4 die.face.5=dice-5 die.face.6=dice-6 puzzlepiece=puzzle balloon theatermasks=mask cup.and.saucer=cup-hot
    cup.and.heat.waves=cup-hot mug=cup takeoutbag.and.cup.and.straw=cup-straw frying.pan=egg-fried pills=capsule-pill
    pill=capsule bandage=bandaid microbe=virus allergens=virus2 medical.thermometer=thermometer-half lifepreserver=life-preserver
    umbrella beach.umbrella=umbrella
    mappin.and.ellipse=pin-map map safari=compass globe globe.americas=globe-americas
    globe.europe.africa=globe-europe-africa globe.asia.australia=globe-asia-australia
    globe.central.south.asia=globe-central-south-asia globe.desk=globe-americas location.north=@location^315
    signpost.right=signpost signpost.left=signpost~ signpost.right.and.left=signpost-2 car=car-front car.side=car-front
    suv.side=car-front bolt.car=ev-front bus=bus-front tram=train-front train.side=train-freight-front
    lightrail=train-lightrail-front cablecar=train-lightrail-front box.truck=truck truck.box=truck truck.pickup=truck-flatbed
    airplane=airplane-fill^90 airplane.departure=airplane-fill^65 airplane.arrival=airplane-fill^115 bicycle scooter
    fuelpump=fuel-pump ev.charger=ev-station parkingsign=@p.square ferry=@sailboat cone

    sun.max=sun sun.min=brightness-low sun.horizon=brightness-alt-high sun.haze=brightness-alt-high sun.dust=brightness-alt-low
    sunrise sunset moon moon.stars=moon-stars moonphase=circle-half cloud cloud.drizzle=cloud-drizzle cloud.rain=cloud-rain
    cloud.heavyrain=cloud-rain-heavy cloud.fog=cloud-fog cloud.hail=cloud-hail cloud.snow=cloud-snow cloud.sleet=cloud-sleet
    cloud.bolt=cloud-lightning cloud.bolt.rain=cloud-lightning-rain cloud.sun=cloud-sun cloud.moon=cloud-moon smoke=clouds
    icloud=@cloud.empty icloud.and.arrow.down=cloud-download icloud.and.arrow.up=cloud-upload wind tornado hurricane
    tropicalstorm=tropical-storm snowflake=snow snow rainbow humidity=moisture thermometer=thermometer-half
    thermometer.low=thermometer-low thermometer.high=thermometer-high thermometer.sun=thermometer-sun
    thermometer.snowflake=thermometer-snow bolt=lightning-charge drop.halffull=droplet-half tree camera.macro=flower1
    water.waves=water ladybug=bug ant=bug dog=@pawprint cat=@pawprint lizard=@pawprint teddybear=@pawprint
    moon.zzz=@moon.and.zzz powersleep=moon slowmo=@rays progress.indicator=@rays timelapse=@rays
    figure.hiking=@figure.walk figure.walk.motion=@figure.walk figure.outdoor.cycle=bicycle figure.indoor.cycle=bicycle
    figure.arms.open=@figure figure.stand=@figure figure.yoga=@figure.mind.and.body figure.cooldown=@figure.wave
    figure.dance=@figure.wave figure.jumprope=@figure.wave figure.mixed.cardio=@figure.run
    figure.highintensity.intervaltraining=@figure.run figure.soccer=@figure.run figure.basketball=@figure.run
    figure.tennis=@figure.run figure.open.water.swim=@figure.pool.swim figure.2.and.child.holdinghands=@figure.2
    figure.and.child.holdinghands=@figure.2 volleyball=@basketball baseball=@tennisball
    """)

  /// Words of real names that add too little to need a drawing of their own.
  static let qualifiers: Substring = """
    filled inverse compact rtl alt circle square badge gen1 gen2 gen3 inset bottomthird topthird leftthird rightthird
    trailinghalf leadinghalf lefthalf righthalf tophalf bottomhalf half center angled sequence fingers spread type a b
    medium low high max min rotate rotation click motionlines rays sparkles with dots needle 0percent 33percent 50percent
    67percent 100percent bottom top ring dashed dotted trianglebadge transparent extension variable ascending descending
    traditional functional strengthtraining core training skiing downhill crosscountry snowboarding surfing golf boxing
    climbing gymnastics pilates rower elliptical stairs stepper step flexibility martial arts american football badminton
    baseball bowling archery fishing skating sailing fall child seated roll play socialdance equestrian sports cross
    doubledecker rear front side wiper homebutton radiowaves waves circlepath ellipsis watch ultra case pro mini
    decimal lowercase uppercase larger smaller format dottedunderline insert append redaction line lines slash xmark
    dropdown tunnel connected below above arrowtriangle triangles through zzz snow dust haze waxing waning crescent gibbous
    quarter new full first last rectangle portrait landscape 1x2 2x1 2x2 3x1 3x2 3x3 3d empty in out outline unknown
    arrival departure australian barre cricket curling cycling disc dress fencing field fitness hockey handball hunting
    kickboxing lacrosse pickleball racquetball rolling rugby softball squash stair taichi track waterpolo wrestling table
    seatbelt airbag upper lower middle leadingthird trailingthird
    """

  /// The colours of things, by the first word of their names.
  static let colors: [Substring: String] = pairs(
    """
    heart=systemRed star=systemYellow sun=systemYellow sunrise=systemYellow sunset=systemOrange bolt=systemYellow
    lightbulb=systemYellow sparkles=systemYellow sparkle=systemYellow bell=systemYellow crown=systemYellow
    flame=systemOrange flag=systemOrange pin=systemOrange carrot=systemOrange leaf=systemGreen tree=systemGreen
    phone=systemGreen drop=systemCyan snowflake=systemCyan folder=systemCyan link=systemBlue wifi=systemBlue
    location=systemBlue paperclip=systemBlue trash=systemRed bookmark=systemRed mappin=systemRed calendar=systemRed
    moon=systemIndigo
    """
  ).mapValues(String.init)

  /// The colours of the shapes around marks.
  static let enclosureColors: [Substring: String] = pairs(
    "plus=systemGreen checkmark=systemGreen minus=systemRed xmark=systemRed exclamationmark=systemRed info=systemBlue questionmark=systemBlue"
  ).mapValues(String.init)

  private static func pairs(_ list: String) -> [Substring: Substring] {
    Dictionary(
      list.utf8.split { $0 <= UInt8(ascii: " ") }.map { pair in
        let sides: [Substring.UTF8View] = pair.split(separator: UInt8(ascii: "="))
        return (Substring(sides[0]), Substring(sides[sides.count - 1]))
      }
    ) { first, _ in first }
  }
}
