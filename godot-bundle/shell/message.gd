## The maker's own words, in as many lines as there is room for. What is longer turns over page by page.
class_name Message
extends Node2D

const PAGE_SECONDS := 2.0
const LINE_SECONDS := 1.0
const DOTS_HEIGHT := 7.0
const NARROWING := 12

var size: Vector2

var _bundle: Bundle
var _pages: Array[PackedStringArray] = []
var _caption: Caption
var _page := 0
var _shown_for := 0.0


## `room` hangs from `top`, in the middle of the view.
func _init(bundle: Bundle, words: String, top: float, room: Vector2, zoom := 1) -> void:
	_bundle = bundle
	position = Vector2(Screen.MIDDLE, top)
	var font := bundle.font
	var lines := _even_lines(words.strip_edges(), int(room.x / zoom))
	var most := maxi(1, floori(room.y / (font.line_height * zoom)))
	if lines.size() > most:
		lines = PackedStringArray(Array(lines).filter(func(line: String) -> bool: return line != ""))
	var per_page := maxi(1, ceili(lines.size() / maxf(1, ceilf(float(lines.size()) / most))))
	for first: int in range(0, maxi(1, lines.size()), per_page):
		_pages.append(lines.slice(first, first + per_page))
	for line: String in lines:
		size.x = maxf(size.x, font.width(line) * zoom)
	size.y = per_page * font.line_height * zoom + (DOTS_HEIGHT if _pages.size() > 1 else 0.0)
	_caption = Caption.add(self, bundle, "\n".join(_pages[0]), Vector2.ZERO, "paper", zoom)
	set_process(_pages.size() > 1)


func _process(delta: float) -> void:
	_shown_for += delta
	if _pages.size() > 1 and _shown_for > PAGE_SECONDS + LINE_SECONDS * _pages[_page].size():
		_shown_for = 0
		_page = (_page + 1) % _pages.size()
		_caption.text = "\n".join(_pages[_page])
		queue_redraw()


func bottom() -> float:
	return position.y + size.y


## As narrow as it can be without another line, so that no word is left alone on the last.
func _even_lines(words: String, widest: int) -> PackedStringArray:
	var lines := _bundle.font.wrap(words, widest)
	if lines.size() != 2 or "\n" in words or " " not in words:
		return lines
	for width: int in range(_bundle.font.width(words) >> 1, widest, NARROWING):
		var narrower := _bundle.font.wrap(words, width)
		if narrower.size() == 2 and " ".join(narrower) == " ".join(lines):
			return narrower
	return lines


func _draw() -> void:
	for index: int in _pages.size() if _pages.size() > 1 else 0:
		var dot := Rect2(roundf((index - _pages.size() / 2.0) * 7) + 2, size.y - 4, 3, 3)
		draw_rect(dot.grow(1), _bundle.colour("ink"))
		draw_rect(dot, _bundle.colour("accent" if index == _page else "muted"))
