## One of the shell's screens. It asks the shell for what should happen next.
class_name Screen
extends Node2D

signal asked(wish: String)

const MIDDLE := 240.0
## The story line ends above this, clear of the cast.
const STORY_BOTTOM := 160.0
const WISH_TOP := 70.0
const WISH_ROOM := Vector2(420, 84)

var shell: Shell
## For the controls that the page shows on an upright phone: the sign of each button, by its action.
var thumb_buttons := {}
var bundle: Bundle
## Text and menus, which a cover picture leaves out.
var overlay := Node2D.new()
var menu: Menu
var age := 0


func open() -> void:
	pass


func tick(input: InputRecord) -> void:
	if menu:
		menu.tick(input)


func say(text: String, y: float, colour := "paper", zoom := 1) -> Caption:
	return Caption.add(overlay, bundle, text, Vector2(MIDDLE, y), colour, zoom)


## The title with the story line and the author under it. Returns where they end.
func say_title() -> float:
	var title: String = bundle.game.title
	var zoom := 3 if bundle.font.width(title) * 3 <= Caption.WIDEST else 2
	if bundle.font.wrap(title, Caption.WIDEST >> 1).size() > 2:
		zoom = 1
	say(title, 28 + zoom, "ink", zoom)
	var top := say(title, 28, "accent", zoom).bottom() + 4
	var story := Message.new(bundle, bundle.game.story, top, Vector2(Caption.WIDEST, STORY_BOTTOM - top))
	overlay.add_child(story)
	return _say_author(story.bottom())


## The cheer, and under it a card with the ending and the author. Returns where the card ends.
func say_ending() -> float:
	say(bundle.text("won"), 23, "ink", 3)
	say(bundle.text("won"), 20, "accent", 3)
	var ending: String = bundle.game.ending
	var zoom := 2 if bundle.font.wrap(ending, int(WISH_ROOM.x / 2)).size() <= 2 else 1
	var wish := Message.new(bundle, ending, WISH_TOP, WISH_ROOM, zoom)
	var card := Node2D.new()
	for part: Node in [card, wish]:
		overlay.add_child(part)
	var bottom := _say_author(wish.bottom()) + 5
	var half := ceilf(minf(maxf(wish.size.x, bundle.font.width(_by_line())), Caption.WIDEST) / 2) + 12
	var area := Rect2(MIDDLE - half, WISH_TOP - 4, half * 2, bottom - WISH_TOP + 4)
	card.visible = ending.strip_edges() != "" or _by_line() != ""
	card.draw.connect(func() -> void: Plate.frame(card, bundle, area, "accent"))
	return bottom


## A dark strip under everything in the overlay, where words alone would be lost in the scene.
func add_band(top: float, bottom: float) -> void:
	var band := Node2D.new()
	var shade := Color(bundle.colour("ink"), 0.65 if bundle.data.tinted else 1.0)
	band.draw.connect(func() -> void: band.draw_rect(Rect2(0, top, Bundle.VIEW.x, bottom - top), shade))
	overlay.add_child(band)
	overlay.move_child(band, 0)


func offer(choices: Array[String], top: float) -> void:
	menu = Menu.new(bundle, shell.sounds, choices, top)
	menu.chosen.connect(choose)
	overlay.add_child(menu)


## A menu along the bottom, with endless play once the game has been finished.
func offer_below(choices: Array[String]) -> void:
	var stars := shell.progress.stars
	if not Registry.option(bundle.game.kind, &"ENDLESS") or stars.is_empty() or stars[-1] == 0:
		offer(choices, 230)
		return
	choices.insert(1, "endless")
	offer(choices, 230 - Menu.ROW + 3)
	if shell.progress.best_endless > 0:
		menu.relabel("endless", bundle.text("endless-best", shell.progress.best_endless))


func choose(choice: String, nudge: int) -> void:
	if nudge == 0:
		asked.emit(choice)


func add_parade(followers: Array[String]) -> Parade:
	var parade := Parade.create(bundle, followers)
	parade.reduced_motion = shell.progress.reduced_motion
	add_child(parade)
	return parade


## Stars earned out of all there are, beside a score.
func add_tally(stars: int, score_text: String, y: float) -> void:
	Caption.add(overlay, bundle, "%d/%d" % [stars, bundle.game.levels.size() * 3], Vector2(MIDDLE - 14, y)).alignment = 1
	Caption.add(overlay, bundle, score_text, Vector2(MIDDLE + 6, y)).alignment = 0
	var at := Vector2(MIDDLE - 64, y + 7)
	var star := Node2D.new()
	star.draw.connect(func() -> void: bundle.sprite("star-full").draw_centred(star, at))
	overlay.add_child(star)


func _by_line() -> String:
	var author: String = bundle.game.get("author", "")
	return bundle.text("by", author) if author else ""


func _say_author(top: float) -> float:
	return say(_by_line(), top + 2, "accent").bottom() if _by_line() else top
