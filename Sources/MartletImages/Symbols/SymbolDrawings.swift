/// The symbols that Martlet draws itself, on a grid of 16: the marks and shapes that others are composed from, and the
/// common ones that Bootstrap Icons lacks.
///
/// Each line is a name, and pieces of SVG path data with a bar between. `O x y r` adds a circle, and `R x y w h r` a
/// rounded rectangle. A piece starts with its kind:
/// - `b`: an outline, which is solid in the filled symbol.
/// - `d`: a line, and `s`: a solid shape. In the filled symbol, both are cut out of the outline.
/// - `l`: a line that is never cut out, `t`: a thick one, and `v`: one that lights up with the variable value.
///
/// A name that ends in `.mark` is the form that goes inside a shape, and one that ends in `.empty` the form that holds one.
enum SymbolDrawings {
  static let table: [Substring: Substring] = lines(
    """
    plus lM8 2v12M2 8h12
    minus lM2 8h12
    xmark lM2.6 2.6l10.8 10.8m0-10.8L2.6 13.4
    checkmark lM1.8 8.8l4.4 4.9L14.2 2.4
    equal lM2.5 5.6h11M2.5 10.4h11
    divide lM2 8h12|sO8 3.8 1.2O8 12.2 1.2
    slash lM3 3l10 10
    questionmark lM4.8 4.7C4.8.4 11.6.6 11.4 4.6 11.3 7.4 8 7.2 8 10.4|sO8 13.9 1.15
    exclamationmark tM8 1.8v8.2|sO8 13.8 1.3
    info lM6.2 6.3h2v7.6M5.6 14h5.2|sO8 2.4 1.3
    ellipsis sO2 8 1.5O8 8 1.5O14 8 1.5
    smallcircle sO8 8 1.8
    dollarsign lM11.4 4.8C10.9 2 4.7 2 4.7 5.2c0 3.4 6.9 2 6.9 5.5 0 3.4-6.8 3.4-7.2.3M8 .8v14.4
    centsign lM11.6 5.6C10 2.4 4.3 3 4.3 8s5.7 5.6 7.3 2.4M8.2 1.5v13
    arrow.up lM8 14.2V1.8M3.2 6.6L8 1.8l4.8 4.8
    arrow.up.arrow.down lM4 14V2M.8 5.2L4 2l3.2 3.2M12 2v12m-3.2-3.2L12 14l3.2-3.2
    arrow.up.and.down lM8 15V1M4.4 4.6L8 1l3.6 3.6M4.4 11.4L8 15l3.6-3.6
    arrow.down.to.line lM8 1.2v10.4M3.6 7.2L8 11.6l4.4-4.4M3 14.6h10
    arrow.clockwise lM13.8 9.4A5.8 5.8 0 1 1 8 3.6h2M7.4.7l2.9 2.9-2.9 2.9
    arrow.uturn.left lM5.6 1.8L1.6 5.8l4 4M1.8 5.8h8.4a4.2 4.2 0 0 1 0 8.4H7
    arrow.triangle.branch lM8 15V9L2.5 3.5M8 9l5.5-5.5M2.2 7V3.2H6m4 0h3.8V7
    arrowshape.turn.up.left bM7.5 1.8L.8 8l6.7 6.2v-3.5c3.6-.1 5.7.7 7.7 3.3C15.2 8.3 12.7 5.3 7.5 5.3z
    arrowshape.right bM8.5 2l6.7 6-6.7 6v-3.4H1V5.4h7.5z
    chevron.right lM5 2.2L10.8 8 5 13.8
    circlepath lM1.3 6A7 7 0 0 1 14.4 5.2m.3-3.2v3.4h-3.4M14.7 10A7 7 0 0 1 1.6 10.8m-.3 3.2v-3.4h3.4
    circle bO8 8 7.5
    square bR1 1 14 14 2.4
    app bR1 1 14 14 3.8
    rectangle bR-.8 1.6 17.6 12.8 2.3
    capsule bR-.8 2.4 17.6 11.2 5.6
    button bR-.8 2.4 17.6 11.2 5.6
    oval bM-.5 8a8.5 6 0 1 0 17 0 8.5 6 0 1 0-17 0z
    diamond bM6.9.8Q8-.3 9.1.8l6.1 6.1q1.1 1.1 0 2.2l-6.1 6.1q-1.1 1.1-2.2 0L.8 9.1Q-.3 8 .8 6.9z
    triangle bM6.9 1.7Q8-.1 9.1 1.7l6.4 11.2q1 1.9-1.2 1.9H1.7q-2.2 0-1.2-1.9z
    octagon bM5 .7h6L15.3 5v6L11 15.3H5L.7 11V5z
    hexagon bM8 .3l6.8 3.9v7.6L8 15.7l-6.8-3.9V4.2z
    shield bM8 .5l6.2 2.3v5.4c0 3.7-2.3 5.3-6.2 7.3-3.9-2-6.2-3.6-6.2-7.3V2.8z
    seal bM7 .7Q8-.2 9 .7l1.3 1.5h2.1q1.4 0 1.4 1.4v2.1L15.3 7q.9 1 0 2l-1.5 1.3v2.1q0 1.4-1.4 1.4h-2.1L9 15.3q-1 .9-2 0l-1.3-1.5H3.6q-1.4 0-1.4-1.4v-2.1L.7 9q-.9-1 0-2l1.5-1.3V3.6q0-1.4 1.4-1.4h2.1z
    nosign lO8 8 7.5M2.8 2.8l10.4 10.4
    largecircle.circle lO8 8 7.5|sO8 8 4.8
    circle.dashed lM6.2.7A7.5 7.5 0 0 1 9.8.7M12.5 2A7.5 7.5 0 0 1 14 3.5M15.3 6.2a7.5 7.5 0 0 1 0 3.6M14 12.5A7.5 7.5 0 0 1 12.5 14M9.8 15.3a7.5 7.5 0 0 1-3.6 0M3.5 14A7.5 7.5 0 0 1 2 12.5M.7 9.8a7.5 7.5 0 0 1 0-3.6M2 3.5A7.5 7.5 0 0 1 3.5 2
    square.dashed lM1 4V3.4Q1 1 3.4 1H4m2.6 0h2.8M12 1h.6Q15 1 15 3.4V4m0 2.6v2.8M15 12v.6q0 2.4-2.4 2.4H12m-2.6 0H6.6M4 15h-.6Q1 15 1 12.6V12m0-2.6V6.6
    circle.hexagongrid bO8 8 1.9O2.2 8 1.9O13.8 8 1.9O5.1 3 1.9O10.9 3 1.9O5.1 13 1.9O10.9 13 1.9
    viewfinder lM1 5V3.2Q1 1 3.2 1H5m6 0h1.8Q15 1 15 3.2V5m0 6v1.8q0 2.2-2.2 2.2H11m-6 0H3.2Q1 15 1 12.8V11
    faceid lM1 5V3.2Q1 1 3.2 1H5m6 0h1.8Q15 1 15 3.2V5m0 6v1.8q0 2.2-2.2 2.2H11m-6 0H3.2Q1 15 1 12.8V11M5.2 5.6v1.2m5.6-1.2v1.2M8.2 5.8v3h-.7M5.6 11q2.4 1.8 4.8 0
    scope lO8 8 5.8M8 .2v4.6m0 6.4v4.6M.2 8h4.6m6.4 0h4.6
    magnifyingglass lO6.5 6.5 5.6|tM10.8 10.8l4 4
    bubble bM3.2 1h9.6q3 0 3 3v5.2q0 3-3 3H7.6L4 15.2v-3h-.8q-3 0-3-3V4q0-3 3-3z
    message bM8 .9c4.5 0 7.8 2.8 7.8 6.3S12.5 13.5 7 13.4Q5 15.1 2.2 15.2q1.3-1.2 1.2-2.9C1.4 11.1.2 9.3.2 7.2.2 3.7 3.5.9 8 .9z
    cloud.empty bM3.4 13a3.2 3.2 0 0 1-.7-6.3Q3.2 4.7 5.6 4.9a4.6 4.6 0 0 1 8.2 2.2A3 3 0 0 1 13.2 13z
    doc bM4.2.6h4.1l5.5 5.5v7.3q0 2-2 2H4.2q-2 0-2-2V2.6q0-2 2-2z|dM8.3 1.8v2.9q0 1.4 1.4 1.4h2.9
    page bR2.2 .6 11.6 14.8 2
    clipboard bR2.2 2 11.6 13.5 2|lR5.4 .6 5.2 2.8 .9
    folder bM2.2 1.8h3l1.7 1.6h6.9q2 0 2 2v6.9q0 2-2 2H2.2q-2 0-2-2V3.8q0-2 2-2z|dM1.3 6h13.4
    bin bM2 4.6h12v8q0 2-2 2H4q-2 0-2-2z|lM1 1.6h14v3H1z
    book.empty bM4.4.6h9.2v11.6H4.4q-2 0-2 1.6V2.6q0-2 2-2z|lM2.4 13.8q0 1.6 2 1.6h9.2
    calendar.empty bR1 1.4 14 13.6 2.2|dM2.2 5h11.6
    camera.empty bM2 4h2l1.6-2h4.8L12 4h2q2 0 2 2v6q0 2-2 2H2q-2 0-2-2V6q0-2 2-2z
    bag.empty bR1.8 4.4 12.4 11 2|lM5 4.4a3 3.6 0 0 1 6 0
    display bR-.3 1.2 16.6 10.6 1.8|lM8 12v2.6m-3.2.1h6.4
    tv.empty bR-.3 1.2 16.6 10.6 1.8|lM4.4 14.4h7.2
    iphone lR3.6 .5 8.8 15 2.2M7 2.5h2
    applewatch lR3.4 3 9.2 10 2.8M5.4 2.9L6 .6h4l.6 2.3m0 10.2l-.6 2.3H6l-.6-2.3M13.8 6v1.4
    house bM2.4 6.4L8 1.6l5.6 4.8v7.2q0 1.4-1.4 1.4H9.9v-4.8H6.1V15H3.8q-1.4 0-1.4-1.4z|lM.2 8L8 1.3 15.8 8
    house.empty bM2.4 6.4L8 1.6l5.6 4.8v7.2q0 1.4-1.4 1.4H3.8q-1.4 0-1.4-1.4z|lM.2 8L8 1.3 15.8 8
    lock bR3 7 10 8 1.6|lM4.8 7V4.3a3.2 3.3 0 0 1 6.4 0V7
    lock.open bR.8 7 10 8 1.6|lM9 7V4.3a3.1 3.3 0 0 1 6.2 0V6
    person bO8 4.2 3.1M8 9.6c3.8 0 6.3 2.5 6.3 4.4q0 .8-1 .8H2.7q-1 0-1-.8c0-1.9 2.5-4.4 6.3-4.4z
    person.crop.circle bO8 8 7.5|sO8 6.2 2.6M8 10.2q3.2 0 4.7 2.4a6.6 6.6 0 0 1-9.4 0Q4.8 10.2 8 10.2z
    person.3 bO8 4.6 2.2M8 8.8q3.8 0 4.2 4.2H3.8Q4.2 8.8 8 8.8zO1.6 5.6 1.5O14.4 5.6 1.5M2.6 9.2Q-1.4 8.6-1.8 12.6h3.2M13.4 9.2q4-.6 4.4 3.4h-3.2
    battery.0 lR-1.4 4 17 8 2.4M17.4 7v2
    battery.25 lR-1.4 4 17 8 2.4M17.4 7v2|sR.3 5.7 3.4 4.6 .8
    battery.50 lR-1.4 4 17 8 2.4M17.4 7v2|sR.3 5.7 6.8 4.6 .8
    battery.75 lR-1.4 4 17 8 2.4M17.4 7v2|sR.3 5.7 10.2 4.6 .8
    battery.100 lR-1.4 4 17 8 2.4M17.4 7v2|sR.3 5.7 13.6 4.6 .8
    book.closed bM4.4.6h9.2v11.6H4.4q-2 0-2 1.6V2.6q0-2 2-2z|lM2.4 13.8q0 1.6 2 1.6h9.2|dM5 1.8V11
    books.vertical bR.4 3.6 3 11 .7R5.4 1.4 3.6 13.2 .7M10.8 3.4l2.8-.5 2 11.2-2.8.5z
    flag.checkered lM2 15.4V1.4h12.4v8.8H2|sM2 1.4h3.1v2.9H2zM8.2 1.4h3.1v2.9H8.2zM5.1 4.3h3.1v3H5.1zM11.3 4.3h3.1v3h-3.1zM2 7.3h3.1v2.9H2zM8.2 7.3h3.1v2.9H8.2z
    circle.and.line.horizontal bO8 8 4.4|lM-.4 8h3.8m9.2 0h3.8
    play bM3.2 2.5q0-1.2 1.1-.6l9.2 5.4q1 .7 0 1.4l-9.2 5.4q-1.1.6-1.1-.6z
    play.mark sM4.6 2.2q0-1.2 1.1-.6l9.5 5.7q1 .7 0 1.4l-9.5 5.7q-1.1.6-1.1-.6zM1.6 8h.01
    pause bR3.4 2 3 12 .6R9.6 2 3 12 .6
    stop bR2.4 2.4 11.2 11.2 1.4
    playpause bM.4 3l7.4 5-7.4 5zM10.2 3h1.4v10h-1.4zM14.2 3h1.4v10h-1.4z
    speaker bM3.5 5.6h2.7L10.5 2v12l-4.3-3.6H3.5z
    speaker.wave.1 bM1.5 5.6h2.7L8.5 2v12l-4.3-3.6H1.5z|vM11.4 5.4q1.7 2.6 0 5.2
    speaker.wave.2 bM.5 5.6h2.7L7.5 2v12l-4.3-3.6H.5z|vM10.4 5.4q1.7 2.6 0 5.2|vM12.9 3.6q3 4.4 0 8.8
    speaker.wave.3 bM-.5 5.6h2.7L6.5 2v12l-4.3-3.6H-.5z|vM9.4 5.4q1.7 2.6 0 5.2|vM11.9 3.6q3 4.4 0 8.8|vM14.4 1.8q4.3 6.2 0 12.4
    wifi vM6.7 12L8 13.4 9.3 12q-1.3-1-2.6 0z|vM3.7 9q4.3-4 8.6 0|vM.6 5.8q7.4-6.9 14.8 0
    cellularbars vM1 13.5v-2.5h1v2.5z|vM5.3 13.5V8.4h1v5.1z|vM9.7 13.5V5.6h1v7.9z|vM14 13.5v-11h1v11z
    rays vM8 .8v3|vM13.1 2.9L11 5|vM15.2 8h-3|vM13.1 13.1L11 11|vM8 15.2v-3|vM2.9 13.1L5 11|vM.8 8h3|vM2.9 2.9L5 5
    list.bullet lM5 3.2h10.3M5 8h10.3M5 12.8h10.3|sO1.3 3.2 1.15O1.3 8 1.15O1.3 12.8 1.15
    line.3.horizontal lM.6 4.2h14.8M.6 8h14.8M.6 11.8h14.8
    line.3.horizontal.decrease lM.6 3.8h14.8M3 8h10M5.4 12.2h5.2
    square.and.arrow.up bM5.4 5.8H4q-2 0-2 2v5.7q0 2 2 2h8q2 0 2-2V7.8q0-2-2-2h-1.4|dM8 10.4V.4M5.3 3L8 .3 10.7 3
    square.and.arrow.down bM5.4 5H4q-2 0-2 2v6.5q0 2 2 2h8q2 0 2-2V7q0-2-2-2h-1.4|dM8 .6v10.6M5.3 8.6L8 11.3l2.7-2.7
    location bM14.4 1.6L9 14.8 8.2 7.8 1.2 7z
    mappin bO8 3.6 3|lM8 6.8v8.6
    drop bM8 .8c3 4.3 5 7 5 9.5a5 5 0 0 1-10 0C3 7.8 5 5.1 8 .8z
    flame bM6.4.6c5 .6 7.2 5.4 7.2 8.9 0 3.7-2.4 5.9-5.6 5.9s-5.5-2-5.5-5.1c0-2 .9-3.4 1.7-4.2q.3 1.5 1.3 2C7.6 5.6 7.4 3 6.4.6z|sM8.2 8.4c2.8 2.2 2.7 5.2-.2 5.2-1.7 0-2.4-1.3-1.9-2.7l.8.6Q8.3 10.2 8.2 8.4z
    leaf bM1 1.8c3.6 1.9 12.6-1.3 12.8 6.7Q13.4 13 8.6 13C3.4 13 .6 8.2 1 1.8z|dM4.6 5.4c2.6 3 8.6 1.8 10.4 9
    sparkle bM8 .6Q8.9 7.1 15.4 8 8.9 8.9 8 15.4 7.1 8.9.6 8 7.1 7.1 8 .6z
    crown bM2.6 13.4L.9 4.4l4 3.2L8 2.2l3.1 5.4 4-3.2-1.7 9z
    fork.knife lM2.6.8v4.4q0 2 2.2 2T7 5.2V.8M4.8.8v14.4M13 15.2V.8C10.8 2.2 10 6 10.2 9.4H13
    wineglass bM4.4.8h7.2C13 6.6 11 9 8 9S3 6.6 4.4.8z|lM8 9v6m-3 .2h6
    waterbottle bM6.4 3.4h3.2L11.6 6v8q0 1.4-1.4 1.4H5.8Q4.4 15.4 4.4 14V6z|lM6.4.9h3.2|dM5.6 8.6h4.8
    carrot bM1 15C3 10 5.4 5.8 8 5.2c2.4-.4 3.9 1.6 3.3 3.6C10.2 11 6 13.4 1 15z|lM10.8 5.4l3.6-3.6M10.4 5V1.2m.8 4.6H15
    birthday.cake bR1.4 7.4 13.2 7.4 1.6|dM2.4 10.6q1.4 1.4 2.8 0 1.4 1.4 2.8 0 1.4 1.4 2.8 0 1.4 1.4 2.8 0|lM8 7V4.6|sM8 .4q2.2 2.8 0 3-2.2-.2 0-3z
    popcorn bM2.8 6.6h10.4l-1.4 8.8H4.2z|dM6.4 7.8l.3 6.4m2.9-6.4l-.3 6.4|lM3 6.4a2 2 0 0 1 1.8-3.4 3.3 3.3 0 0 1 6.4 0A2 2 0 0 1 13 6.4
    party.popper bM1 15L4.8 5.4l5.8 5.8z|lM7.4 4.6Q9 2.8 8 .8m3.4 7.8q1.8-1.6 3.8-.6M9.8 6.2l3.4-3.4|sO15 1.2 .9O14.2 12.2 .9O4 1.8 .9
    fireworks lM8 1v3.6M8 11.4V15M1 8h3.6m6.8 0H15M3 3l2.6 2.6m4.8 4.8L13 13m0-10l-2.6 2.6m-4.8 4.8L3 13|sO8 8 1.1
    tshirt bM5.4 1.4q2.6 2.6 5.2 0l5.2 3.2-1.7 3-2.1-1v8H4v-8l-2.1 1-1.7-3z
    shoe bM.6 12.4V4.6q2.6 1.8 4.6-.6l3.4 4q6.8.8 6.8 4.4z|dM1.8 10.2h11.4
    hanger lM6.2 3.8a1.8 1.8 0 1 1 2.7 1.6Q8 5.9 8 7l7 4.4q1.2 1.6-.8 1.8H1.8q-2-.2-.8-1.8L8 7
    suitcase bR.6 4.4 14.8 10 2|lM5.2 4.2V3q0-1.3 1.3-1.3h3q1.3 0 1.3 1.3v1.2|dM3.8 5.6v7.6m8.4-7.6v7.6
    backpack bM2.8 7.4q0-4.4 5.2-4.4t5.2 4.4v6q0 2-2 2H4.8q-2 0-2-2z|lM6 3a2 2.2 0 0 1 4 0|dM5.4 13v-3h5.2v3
    bed.double bR.6 7.4 14.8 5 1.2|lM1.2 12.6v1.6m13.6-1.6v1.6M2.2 7.2V3.8q0-1.4 1.4-1.4h8.8q1.4 0 1.4 1.4v3.4M4.4 7V5.4h7.2V7M8 5.6V7
    sofa bM.4 7.6a1.4 1.4 0 0 1 2.8 0v1.6h9.6V7.6a1.4 1.4 0 0 1 2.8 0v4.8H.4z|lM2.2 6V5q0-2 2-2h7.6q2 0 2 2v1M2.4 12.6V14m11.2-1.4V14
    chair bR3 8.6 10 2 .8|lM4.2 8.4V2.4q0-1.4 1.4-1.4h4.8q1.4 0 1.4 1.4v6M4.4 4.8h7.2M3.8 10.8v4.4m8.4-4.4v4.4
    bathtub bM.6 8h14.8q0 5.4-4 5.4H4.6Q.6 13.4.6 8z|lM2.6 7.8V3.2a1.9 1.9 0 0 1 3.8 0M3.8 13.4L3 15m9.2-1.6L13 15
    shower bM6.6 6.4a3.8 3.4 0 0 1 7.6 0z|lM1.6 15V4q0-3 4-3t4.8 2M7.8 9v1m2.6-1v1M13 9v1m-5.2 2.4v1m2.6-1v1m2.6-1v1
    washer bR1.8 .8 12.4 14.4 2|dO8 9.4 3.3M4.4 3.4h1.8
    refrigerator bR3 .6 10 14.8 1.8|dM4.2 6h7.6M5.6 3v1m0 4v2.4
    oven bR1 1.6 14 12.8 2|dR3.8 7 8.4 4.8 .8M4 4.3h.1m3.9 0h.1m3.9 0h.1
    blinds.horizontal lM.8 1.8h14.4M2 5h12M2 8h12M2 11h12M2 14h12M4.6 2v12m6.8-12v12
    windshield bM.4 4.4Q8 .4 15.6 4.4l-2.4 8.8Q8 11.2 2.8 13.2z|dM8 10.4l2.6-5.2
    steeringwheel lO8 8 7.3M1 6.8h14M8 9.4V15|sO8 8 2.2
    road.lanes lM4.8 1.4L1 14.6M11.2 1.4L15 14.6M8 1.6v2m0 3v2.4m0 3v2.6
    sailboat bM1 12h14l-2.4 3H3.4zM7 9.6H2L7 2.4zM9.4 9.6V.6q4.4 4 4.6 9z
    tent bM8 2l7.4 12H.6z|dM5.6 13L8 8.2l2.4 4.8
    mountain.2 bM.2 13.4l5.4-8.2 2 2.8 2.9-5.4 5.3 10.8z|dM7.8 8.4l2.6 3.8
    flashlight bM4.4.8h7.2v2.8L10 6v8q0 1.4-1.4 1.4H7.4Q6 15.4 6 14V6L4.4 3.6z|dM8 8.4v1.8
    lightbulb.max bM6.4 12c0-2-2.2-2.4-2.2-5a3.8 3.8 0 0 1 7.6 0c0 2.6-2.2 3-2.2 5z|lM6.8 14.6h2.4M8 0v.9M2.8 2l.7.7M13.2 2l-.7.7M.6 7h1.1m12.6 0h1.1
    camera.aperture lO8 8 7.4M5 8l4.2-7.2M6.5 5.4h8.4M9.5 5.4l4.2 7.2M11 8l-4.2 7.2M9.5 10.6H1.1M6.5 10.6L2.3 3.4
    scribble lM1 9c3-4 7-8 8-6.4S2.4 11.4 4 13s7.4-8.4 9-6.8-3.4 6-1.8 7q1.4.6 3.8-2.2
    skew bM4.4 3h11L11.6 13H.6z
    perspective bM1.6 1.4l12.8 3v7.2l-12.8 3z
    space lM1 6.6V10h14V6.6
    zzz lM1 9.4h5.4L1 15h5.4M7.6 4.6h3.8l-3.8 4h3.8M12.4 1H15l-2.6 2.8H15
    function lM1.4 14.4C5 15 4.4 1 8.4 1.6M2.6 6.4h4.8M9.6 7.4l5 6.2m0-6.2l-5 6.2
    sum lM12.6 1.6H3.4L9 8l-5.6 6.4h9.2
    angle lM15 13.6H1L11 2.4M6.2 7.8q2.4 2.2 2.4 5.6
    atom lM.6 8a7.4 2.9 0 1 0 14.8 0A7.4 2.9 0 1 0 .6 8M4.3 1.6a7.4 2.9 60 1 0 7.4 12.8A7.4 2.9 60 1 0 4.3 1.6M11.7 1.6a7.4 2.9 120 1 0-7.4 12.8A7.4 2.9 120 1 0 11.7 1.6|sO8 8 1.2
    flask bM6 1v5l-4.2 7.2q-.8 1.8 1.2 1.8h10q2 0 1.2-1.8L10 6V1z|lM5 1h6|dM5.4 10h5.2
    testtube.2 bM2.4 1.2v11.6a2 2 0 0 0 4 0V1.2zM9.6 1.2v11.6a2 2 0 0 0 4 0V1.2z|lM1.6 1.2h5.6m1.6 0h5.6
    cross bM5.8 1.4h4.4v4.4h4.4v4.4h-4.4v4.4H5.8v-4.4H1.4V5.8h4.4z
    cross.case bR.6 4 14.8 10.4 2|lM5.2 3.8V2.8q0-1.2 1.2-1.2h3.2q1.2 0 1.2 1.2v1|dM8 6.8v4.8M5.6 9.2h4.8
    stethoscope lM3 1.2H1.6v4a3.5 3.7 0 0 0 7 0v-4H7.2M5.1 9v2a4 4 0 0 0 8 0V9.2|bO13.1 7.2 1.8
    syringe bM3.4 10.2l6-6 2.4 2.4-6 6z|lM4.4 11.6L1 15M8.2 2.8l5 5m-2.4-2.6l2.6-2.6M12 1l3 3
    scalemass bM4.2 5.6h7.6q1 0 1.2 1l1.4 7q.2 1.2-1 1.2H2.6q-1.2 0-1-1.2l1.4-7q.2-1 1.2-1z|lO8 3.2 2.1
    brain bM8 2.6C6.8.4 3.6 1.2 3.6 3.8.8 4.4.4 7.4 1.9 8.6.8 11 2.4 12.6 4 12.5c.6 2.6 3.2 2.6 4 1 .8 1.6 3.4 1.6 4-1 1.6.1 3.2-1.5 2.1-3.9 1.5-1.2 1.1-4.2-1.7-4.8C12.4 1.2 9.2.4 8 2.6z|dM8 3.8v8.4M4.2 6.4Q5.8 6.4 5.8 8m6-1.6q-1.6 0-1.6 1.6M4.4 10.2h1m6.2 0h-1
    mouth bM.6 8Q4 3.4 6.4 3.8L8 4.6l1.6-.8Q12 3.4 15.4 8 12.4 12.6 8 12.6T.6 8z|dM3 8h10
    hand.raised bM2.4 9.4q-1.6-2.6-.4-3t2.4 2.4V3.2a1.15 1.15 0 0 1 2.3 0V1.7a1.15 1.15 0 0 1 2.3 0v.9a1.15 1.15 0 0 1 2.3 0v2a1.15 1.15 0 0 1 2.3 0V10c0 7-8.4 7.4-11.2-.6z|dM6.7 3.6v3.6M9 3v4m2.3-2v2.4
    pawprint bM8 8c2.4 0 2.6 2 3.8 3 1.8 1.8.4 4-1.6 3.7Q8 14 5.8 14.7c-2 .3-3.4-1.9-1.6-3.7C5.4 10 5.6 8 8 8zO1.9 7.2 1.4O5.5 3.2 1.6O10.5 3.2 1.6O14.1 7.2 1.4
    bird bM.6 12.6l5-3L3 2.4l6.2 3.8C9.4 2.4 13.4 2.4 14 4.8l1.6.8-1.7.8C14 12 8.4 14.4.6 12.6z|sO11.9 5.3 .7
    fish bM15.4 8C12.6 2.4 6.8 2.8 4.2 6.8L.8 4v8l3.4-2.8c2.6 4 8.4 4.4 11.2-1.2z|sO11.8 7.2 .85
    hare bM3 13.6C-.2 9.4 4 5 9.4 7.6L6.6 2.4Q7 .8 8.6 2l3.2 4q3.4.4 3.6 3.4-1 1.4-3.2 1.2l.8 3z|sO12.6 8.2 .65|lO1.3 8.6 .7
    tortoise bM.6 10.6c1-8.4 9.8-8.4 11 0zM11.8 8.6q.4-2.4 2.4-2.2 2.6 1.6-.4 3l-2 1.2|tM3.2 11.2l-.6 1.6M9 11.2l.6 1.6|dM3.4 8l2.7-1.6L8.8 8
    dumbbell bR2.4 3.6 2.4 8.8 .8R11.2 3.6 2.4 8.8 .8|tM5 8h6M.4 6.4v3.2m15.2-3.2v3.2
    basketball bO8 8 7.4|dM8 1.4v13.2M1.4 8h13.2M3.4 3.2Q7 8 3.4 12.8m9.2-9.6Q9 8 12.6 12.8
    tennisball bO8 8 7.4|dM3.4 3.2Q8 8 3.4 12.8m9.2-9.6Q8 8 12.6 12.8
    soccerball lO8 8 7.4M8 5V1m2.8 6l3.9-1.2M9.8 10.4l2.3 3.3m-5.9-3.3l-2.3 3.3M5.2 7L1.3 5.8|sM8 4.6l3.3 2.4L10 10.8H6L4.7 7z
    football bM1.6 14.4C-.2 6 6-.2 14.4 1.6 16.2 10 10 16.2 1.6 14.4z|dM5.4 10.6l5.2-5.2M5.8 8.2l2 2m.4-4.4l2 2
    sportscourt bR-.4 2.4 16.8 11.2 1.6|dM8 3.4v9.2O8 8 2
    guitars bM7.4 6.2c1.8-.6 3.2 1.2 2.4 2.8q-.4.8-1.2 1.2c.2 5.4-4.6 5.8-6.6 3.8S.4 7.2 5.8 7.4q.6-.9 1.6-1.2z|tM9.4 6.6L14.6 1.4|sO5.6 10.4 1.1
    pianokeys lR.6 2.4 14.8 11.2 1.6M4.4 8v5.4M8 8v5.4M11.6 8v5.4|tM4.4 3v5.4M8 3v5.4M11.6 3v5.4
    metronome bM6.2 1.2h3.6l3.6 13.6H2.6z|dM4.8 11.4h6.4M8 11.2l6-7.6
    figure sO8 1.9 1.8|tM1.8 5.2L8 5.8l6.2-.6M8 6v3.6L5.4 15.2M8 9.6l2.6 5.6
    figure.2 sO4 2.4 1.6O12 2.4 1.6|tM.8 9.4l1.8-3.6h2.8L8 9.4l2.6-3.6h2.8l1.8 3.6M4 6v4l-1.3 5M4 10l1.3 5M12 6v4l-1.3 5M12 10l1.3 5
    figure.walk sO8.9 1.8 1.7|tM4.4 8.6l.8-2.4 3-1.2 1.5 2.4 2.3 1M8.2 5.2l-.8 4.2 2.3 2.4.9 3.4M7.2 10l-.8 2.4-2 2.7
    figure.run sO10.6 1.9 1.7|tM3.4 6.6l2.2-2 3.4.6 1.8 2.6h2.8M8.8 5.4L7 9.4l3 2-1 3.8M6.8 9.8L5.4 12H1.8
    figure.wave sO8 2.2 1.7|tM3.2 1.4l1.4 3.4L8 6l3 .8 1 3.2M8 6v3.8l-1.8 5.4M8 9.8l1.8 5.4
    figure.mind.and.body sO8 2.6 1.8|tM1.4 10.2l3.2-.8L6.4 6.4h3.2l1.8 3 3.2.8M8 6.6v4.6l-4.8 2L9 14.6m-1-3.4l4.8 2L7 14.6
    figure.pool.swim sO12.8 7.4 1.7|tM3 9.4l5.8-2.6-2-2.6 3.8-1.4|lM.4 12.6q1.9-1.6 3.8 0t3.8 0 3.8 0 3.8 0
    figure.strengthtraining sO8 5 1.6|lM.8 1.6h14.4|tM2 .4v2.4M14 .4v2.4M4.4 2l.6 4.6L8 8.2l3-1.6.6-4.6M8 8.4v2.4l-2.6 1.6-.6 3M8 10.8l2.6 1.6.6 3
    """)

  /// On a grid of 6 by 9.
  static let letters: [Character: Substring] = Dictionary(
    lines(
      """
      a M0 9l3.3-9 3.3 9M1.1 6.2h4.4
      b M0 4.3h3a2.35 2.35 0 0 1 0 4.7H0V0h2.7a2.15 2.15 0 0 1 0 4.3
      c M6.6 2.2C5.6-1.2 0-1 0 4.5s5.6 5.7 6.6 2.3
      d M0 0h2.4c5.4 0 5.4 9 0 9H0z
      e M5.2 0H0v9h5.2M0 4.4h4.7
      f M5.2 0H0v9M0 4.5h4.6
      g M6.6 2C5.4-1.2 0-.9 0 4.5c0 5.9 7 5.9 6.8.4H4
      h M0 0v9m6-9v9M0 4.4h6
      i M0 0h3M1.5 0v9M0 9h3
      j M4.4 0v6.6C4.4 9.8.3 9.8 0 7
      k M0 0v9m5.6-9L0 5.8m2-2L6 9
      l M0 0v9h5
      m M0 9V0l3.8 7.6L7.6 0v9
      n M0 9V0l6 9V0
      o M0 4.5a3.6 4.6 0 1 0 7.2 0A3.6 4.6 0 1 0 0 4.5z
      p M0 9V0h3a2.7 2.7 0 0 1 0 5.4H0
      q M0 4.5a3.6 4.6 0 1 0 7.2 0A3.6 4.6 0 1 0 0 4.5zM4 6.4l2.8 3.2
      r M0 9V0h3a2.55 2.55 0 0 1 0 5.1H0m3.2 0L5.6 9
      s M5.6 1.8C5-.7.2-.7.2 2.2c0 2.9 5.6 1.5 5.6 4.5C5.8 9.7.5 9.8 0 7.1
      t M0 0h6.4M3.2 0v9
      u M0 0v6a3.05 3.1 0 0 0 6.1 0V0
      v M0 0l3.3 9 3.3-9
      w M0 0l2.2 9 2.4-8.4L7 9l2.2-9
      x M0 0l6.2 9m0-9L0 9
      y M0 0l3.2 5 3.2-5M3.2 5v4
      z M0 0h5.8L0 9h6
      0 M0 4.5a2.9 4.6 0 1 0 5.8 0A2.9 4.6 0 1 0 0 4.5z
      1 M0 1.8L2.6 0v9
      2 M.1 2.3C.4-.9 5.6-.8 5.4 2.5 5.3 4.4 2.6 6 0 9h5.7
      3 M.2 1.9C.9-.8 5.4-.6 5.3 2.2Q5.2 4.2 2.5 4.3 5.7 4.4 5.7 6.6C5.6 9.8.6 9.9 0 7
      4 M4.7 9V0L0 6.7h6.3
      5 M5.2 0H.8L.4 4.5C2 2.5 5.7 3 5.7 6.1 5.6 9.8.7 9.9 0 7.2
      6 M5.4 1.4C4-1 0-.5 0 4.8 0 10.6 5.8 10 5.8 6.2S.6 2.4.1 6
      7 M0 0h5.6L1.6 9
      8 M2.9 4.2c-3.4 0-3.4-4.3 0-4.3s3.4 4.3 0 4.3c-3.9 0-3.9 4.9 0 4.9s3.9-4.9 0-4.9z
      9 M.4 7.6C1.8 10 5.8 9.5 5.8 4.2 5.8-1.6 0-1 0 2.8S5.2 6.6 5.7 3
      """
    ).map { ($0.first ?? " ", $1) }
  ) { first, _ in first }

  private static func lines(_ list: String) -> [Substring: Substring] {
    Dictionary(
      list.utf8.split(separator: UInt8(ascii: "\n")).map { line in
        let sides: [Substring.UTF8View] = line.split(separator: UInt8(ascii: " "), maxSplits: 1)
        return (Substring(sides[0]), Substring(sides[1]))
      }
    ) { first, _ in first }
  }
}
