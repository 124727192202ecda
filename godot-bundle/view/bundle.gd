## A Game with its pictures, music and font, as packed by core/pack/bundle.ts.
class_name Bundle
extends RefCounted

const VIEW := Vector2(480, 270)

var data: Dictionary
var game: Dictionary
var font: PixelFont
## What the player last used: keys, pad or touch. Hints are worded for it.
var device := "keys"

var _bytes: PackedByteArray
var _blobs_start := 0
var _textures: Dictionary[int, Texture2D] = {}
var _sprites: Dictionary[String, SpriteSheet] = {}


func _init(bytes: PackedByteArray) -> void:
	_bytes = bytes
	_blobs_start = 4 + bytes.decode_u32(0)
	_adopt(JSON.parse_string(bytes.slice(4, _blobs_start).get_string_from_utf8()))


func new_play() -> Play:
	return Play.new(game)


## The nodes that show a level's ground if it is a scene, and otherwise null.
func scenery(_level_index: int) -> Node2D:
	return null


## Whether the guide to the first level still fits it.
func has_demo() -> bool:
	return true


func integers(span: Array) -> PackedInt32Array:
	return _blob(span).to_int32_array()


## `span` also holds the picture's width and height.
func texture(span: Array) -> Texture2D:
	var start := int(span[0])
	if not _textures.has(start):
		var pixels := _blob(span).decompress(span[2] * span[3] * 4, FileAccess.COMPRESSION_ZSTD)
		var image := Image.create_from_data(span[2], span[3], false, Image.FORMAT_RGBA8, pixels)
		_textures[start] = ImageTexture.create_from_image(image)
	return _textures[start]


func sprite(id: String) -> SpriteSheet:
	if not _sprites.has(id):
		_sprites[id] = SpriteSheet.new(id, data.sprites[id], texture(data.sprites[id].picture))
	return _sprites[id]


func has_sprite(id: String) -> bool:
	return data.sprites.has(id)


func colour(name: String) -> Color:
	var channels: Array = data.theme[name]
	return Color.from_rgba8(channels[0], channels[1], channels[2])


func text(key: String, value: Variant = "") -> String:
	var texts: Dictionary = data.texts
	return String(texts.get(key + "." + device, texts.get(key, key))).format([value])


## One outlined line. `alignment` is as a Caption's.
func write(on: CanvasItem, words: String, at: Vector2, colour_name := "paper", alignment := 0.0) -> void:
	font.draw(on, words, at - Vector2(roundf(font.width(words) * alignment), 0), colour(colour_name), colour("ink"))


func cast_with_role(role: String) -> Array:
	return game.cast.filter(func(member: Dictionary) -> bool: return member.role == role)


func guides() -> Array:
	return data.guides.map(integers)


func cast_name(id: String) -> String:
	return game.cast[game.cast.find_custom(func(member: Dictionary) -> bool: return member.id == id)].name


func _adopt(header: Dictionary) -> void:
	data = header
	game = data.game
	data.sprites.merge(data.get("props", {}))
	font = PixelFont.new(data.font, texture(data.font.picture))


func _blob(span: Array) -> PackedByteArray:
	return _bytes.slice(_blobs_start + int(span[0]), _blobs_start + int(span[1]))
