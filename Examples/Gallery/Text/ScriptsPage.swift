import SwiftUI

struct ScriptsPage: View {
  private let samples: [(locale: String, name: LocalizedStringKey, text: String)] = [
    ("ar", "Arabic", "يغادر القطار الليلي رقم 94 مدينة Stockholm عند السادسة مساءً، ويصل إلى الشمال مع الفطور."),
    ("he", "Hebrew", "רכבת הלילה (מספר 94) יוצאת בשש בערב ומגיעה לצפון בזמן לארוחת הבוקר."),
    ("hi", "Devanagari", "रात की रेलगाड़ी शाम छह बजे चलती है और नाश्ते के समय उत्तरी क्षेत्र में पहुँचती है।"),
    ("th", "Thai", "รถไฟกลางคืนออกเดินทางตอนหกโมงเย็นและไปถึงภาคเหนือทันเวลาอาหารเช้า"),
    ("zh", "Chinese", "夜班火车傍晚六点出发，第二天早餐时分就能到达北极圈。请提前订票！"),
    ("ja", "Japanese", "夜行列車は午後六時に出発し、「北極圏」には朝食のころに到着します。"),
    ("ko", "Korean", "야간 열차는 저녁 여섯 시에 출발해 아침 식사 무렵 북극권에 도착합니다."),
  ]

  var body: some View {
    Page {
      ForEach(samples, id: \.locale) { sample in
        Specimen(sample.name) {
          Text(sample.text).frame(maxWidth: .infinity, alignment: .leading).environment(
            \.locale, Locale(identifier: sample.locale))
        }
      }
      Specimen("Emoji") { Text(verbatim: "👩‍👩‍👧‍👦 👍🏽 🧑🏿‍🚀 🏳️‍🌈 🇸🇪 🇯🇵 🏴󠁧󠁢󠁳󠁣󠁴󠁿 1️⃣ ❤️").font(.title2) }
    }
  }
}

#Preview("Scripts") { ScriptsPage() }
