#!/usr/bin/env python3
"""Prints how long the compiler takes to check long `body` expressions, at two sizes each, in milliseconds."""
import re
import subprocess
import tempfile
from itertools import cycle, islice
from pathlib import Path

MODIFIERS = [
    ".padding(.horizontal, isOn ? 8 : 12)", ".frame(width: width * 0.5 + 4, height: 44)", ".foregroundStyle(.secondary)",
    ".background(isOn ? .blue : .gray.opacity(0.2), in: .rect(cornerRadius: 8))", ".font(.system(size: 14, weight: .bold))",
    '.overlay(alignment: .top) { Text("\\(count) new") }', ".animation(.spring(duration: 0.3), value: count)",
    ".onChange(of: count) { _, new in isOn = new > 2 }", ".shadow(color: .black.opacity(0.1), radius: 4, y: 2)",
]
STATEMENTS = [
    'Text("\\(count) of \\(count + 1)").font(.headline)', 'Toggle("On", isOn: $isOn)', 'TextField("Name", text: $name)',
    'if isOn { Label("Yes", systemImage: "star") } else { Image(systemName: "x").resizable() }',
    'Button("Add", role: .destructive) { withAnimation { count += 1 } }', "Slider(value: $width, in: 0...100, step: 5)",
    'ForEach(0..<count, id: \\.self) { index in NavigationLink("Row \\(index)", value: index) }',
    'Picker("Size", selection: $count) { ForEach(1..<4) { Text("\\($0)").tag($0) } }',
]
TEXTS = ['Text("a").bold()', 'Text("\\(count)").foregroundStyle(.red)', "Text(name).font(.title)", 'Text(Image(systemName: "x"))']
CONTAINERS = ["VStack(spacing: 4) {", "Group {", "ForEach(0..<2) { _ in", 'Section("Title") {', "HStack(alignment: .top) {"]
MARK = 'LineMark(x: .value("X", index), y: .value("Y", Double(index) * 1.5)).foregroundStyle(by: .value("S", name))\n'


def some(parts, count):
    return list(islice(cycle(parts), count))


BODIES = {
    "modifiers in a chain": (20, lambda count: "Text(name)\n" + "\n".join(some(MODIFIERS, count))),
    "views in a `Form`": (20, lambda count: "Form {\n" + "\n".join(some(STATEMENTS, count)) + "\n}"),
    "texts joined with `+`": (4, lambda count: " + ".join(some(TEXTS, count))),
    "nested containers": (4, lambda count: "\n".join(f"{start}\nText(name)" for start in some(CONTAINERS, count)) + "}" * count),
    "marks in a `Chart`": (4, lambda count: "Chart(0..<9, id: \\.self) { index in\n" + MARK * count + "}"),
}
modules = Path(__file__).resolve().parent.parent / ".build/stage/lib/martlet/modules"


def milliseconds(body):
    with tempfile.NamedTemporaryFile("w", suffix=".swift") as file:
        state = '@State var isOn = false\n@State var count = 0\n@State var name = ""\n@State var width: CGFloat = 9'
        file.write(f"import Charts\nimport SwiftUI\nstruct Long: View {{\n{state}\nvar body: some View {{\n{body}\n}}\n}}\n")
        file.flush()
        command = ["timeout", "20", "swiftc", "-typecheck", "-I", modules, "-Xfrontend", "-debug-time-function-bodies", file.name]
        result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        return "".join(re.findall(r"error: (.*)", result.stderr)[:1]) or "over 20 s"
    return round(max(map(float, re.findall(r"^([\d.]+)ms", result.stderr, re.MULTILINE))))


for name, (count, make) in BODIES.items():
    print(f"| {count} and {count * 5} {name} | {milliseconds(make(count))} | {milliseconds(make(count * 5))} |", flush=True)
