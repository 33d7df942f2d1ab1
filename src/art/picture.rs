//! A grid of pixels.

/// Red, green, blue and alpha.
pub(super) type Colour = [u8; 4];

const GLOWING: u8 = 0xfe;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    width: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    pub(super) fn new(width: usize, pixels: Vec<Colour>) -> Self {
        Self { width: width.max(1), pixels }
    }

    pub(super) fn blank(width: usize, height: usize) -> Self {
        Self::new(width, vec![Colour::default(); width * height])
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The CSS colour of the top left pixel.
    pub fn corner_colour(&self) -> String {
        let [red, green, blue, _] = self.pixels.first().copied().unwrap_or_default();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The colour at (x, y), with the picture repeated in both directions like tiles.
    pub(super) fn tiled_at(&self, x: usize, y: usize) -> Colour {
        self.pixels.get(y % self.height().max(1) * self.width + x % self.width).copied().unwrap_or_default()
    }

    /// Lays another picture over this one. What falls outside is cut off.
    pub(super) fn draw(&mut self, other: &Self, (left, top): Point) {
        for (y, row) in (top..).zip(other.pixels.chunks(other.width)) {
            for (x, colour) in (left..).zip(row) {
                if let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y))
                    && x < self.width
                    && let Some(below) = self.pixels.get_mut(y * self.width + x)
                {
                    *below = blend(*colour, *below);
                }
            }
        }
    }

    /// Like `draw`, but rotates `other` anticlockwise by `eighths` × 45° around `pivot`, which is placed at `at`.
    pub(super) fn draw_turned(&mut self, other: &Self, pivot: Point, at: Point, eighths: i32) {
        let (sine, cosine) = (f64::from(eighths) * std::f64::consts::FRAC_PI_4).sin_cos();
        for (index, below) in self.pixels.iter_mut().enumerate() {
            let (x, y) = (f64::from((index % self.width) as i32 - at.0), f64::from((index / self.width) as i32 - at.1));
            let (x, y) =
                (pivot.0 + (x * cosine - y * sine).round() as i32, pivot.1 + (x * sine + y * cosine).round() as i32);
            if (0..other.width as i32).contains(&x) && (0..other.height() as i32).contains(&y) {
                *below = blend(other.tiled_at(x as usize, y as usize), *below);
            }
        }
    }

    /// Copies `other` in without blending. Rows that do not fit are skipped.
    pub(super) fn put(&mut self, other: &Self, (left, top): (usize, usize)) {
        for (own, row) in self.pixels.chunks_mut(self.width).skip(top).zip(other.pixels.chunks(other.width)) {
            own.get_mut(left..left + row.len()).into_iter().for_each(|place| place.copy_from_slice(row));
        }
    }

    /// Cuts out a rectangle. Any of it that lies outside this picture is transparent.
    pub fn part(&self, (left, top): Point, (width, height): Point) -> Self {
        let mut part = Self::blank(width.unsigned_abs() as usize, height.unsigned_abs() as usize);
        part.draw(self, (-left, -top));
        part
    }

    /// Makes the picture taller by repeating its last row.
    pub(super) fn lengthened(mut self, height: usize) -> Self {
        (self.height().max(1)..height)
            .for_each(|_| self.pixels.extend_from_within(self.pixels.len().saturating_sub(self.width)..));
        self
    }

    pub(super) fn side_by_side(pictures: &[Self]) -> Self {
        let height = pictures.iter().map(Self::height).max().unwrap_or(0);
        let (mut strip, mut left) = (Self::blank(pictures.iter().map(Self::width).sum(), height), 0);
        for picture in pictures {
            strip.draw(picture, (left, 0));
            left += picture.width as i32;
        }
        strip
    }

    /// Removes these rows and moves the rows above them down, so that the feet stay on the ground.
    pub(super) fn without_rows(&self, rows: &[usize]) -> Self {
        let kept = self.pixels.chunks(self.width).enumerate().filter(|(row, _)| !rows.contains(row));
        let mut pixels = vec![Colour::default(); rows.len() * self.width];
        pixels.extend(kept.flat_map(|(_, row)| row));
        Self::new(self.width, pixels)
    }

    pub(super) fn cleared_above(&self, row: i32) -> Self {
        let mut cleared = self.clone();
        cleared
            .pixels
            .iter_mut()
            .take(usize::try_from(row).unwrap_or(0) * self.width)
            .for_each(|colour| *colour = Colour::default());
        cleared
    }

    /// The picture with its transparent margins cut off.
    pub(super) fn trimmed(&self) -> Self {
        let drawn = || self.pixels.iter().enumerate().filter(|(_, colour)| colour[3] > 0).map(|(index, _)| index);
        let span = |values: Vec<usize>| {
            values.iter().min().zip(values.iter().max()).map_or((0, 0), |(first, last)| (*first, last - first + 1))
        };
        let (left, width) = span(drawn().map(|index| index % self.width).collect());
        let (top, height) = span(drawn().map(|index| index / self.width).collect());
        self.part((left as i32, top as i32), (width as i32, height as i32))
    }

    /// Fills a wider frame by mirroring, back and forth, the columns from `repeat` on.
    pub(super) fn widened(&self, width: usize, repeat: usize) -> Self {
        let span = self.width.saturating_sub(repeat).max(1);
        let column = |x: usize| match x.checked_sub(self.width).map(|past| past % (2 * span)) {
            None => x,
            Some(back) if back < span => self.width - 1 - back,
            Some(forth) => self.width + forth - 2 * span,
        };
        let rows = self.pixels.chunks(self.width);
        Self::new(width, rows.flat_map(|row| (0..width).map(move |x| row[column(x)])).collect())
    }

    /// Dims each channel to its percentage. A pixel with the alpha [`GLOWING`] gives light, and stays bright.
    pub(super) fn lit(&self, percents: [u8; 3]) -> Self {
        let dimmed =
            |colour: &Colour, channel: usize| (u16::from(colour[channel]) * u16::from(percents[channel]) / 100) as u8;
        let lit = |colour: &Colour| match *colour {
            [red, green, blue, GLOWING] => [red, green, blue, 255],
            [.., alpha] => [dimmed(colour, 0), dimmed(colour, 1), dimmed(colour, 2), alpha],
        };
        Self::new(self.width, self.pixels.iter().map(lit).collect())
    }

    pub fn scaled(&self, times: usize) -> Self {
        let rows = self.pixels.chunks(self.width).flat_map(|row| std::iter::repeat_n(row, times));
        Self::new(self.width * times, rows.flatten().flat_map(|colour| std::iter::repeat_n(*colour, times)).collect())
    }

    pub(super) fn silhouette(&self) -> Self {
        Self::new(self.width, self.pixels.iter().map(|colour| [255, 255, 255, colour[3]]).collect())
    }

    #[cfg(all(feature = "window", not(phone)))]
    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }

    /// An opaque picture gets no alpha channel, which the App Store refuses in an icon.
    pub fn png(&self) -> Result<Vec<u8>, String> {
        let is_opaque = self.pixels.iter().all(|colour| colour[3] == 255);
        let (kind, channels) = if is_opaque { (png::ColorType::Rgb, 3) } else { (png::ColorType::Rgba, 4) };
        let data: Vec<_> = self.pixels.iter().flat_map(|colour| &colour[..channels]).copied().collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(kind);
        // Filters are meant for photographs, and choosing one for each row took a third of the encoding time.
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&data));
        written.map(|()| file).map_err(|error| error.to_string())
    }
}

fn blend(above: Colour, below: Colour) -> Colour {
    if above[3] == 255 {
        return above;
    }
    let over = u32::from(above[3]) * 255;
    let under = u32::from(below[3]) * (255 - u32::from(above[3]));
    let mix = |channel: usize| {
        let sum = u32::from(above[channel]) * over + u32::from(below[channel]) * under;
        sum.checked_div(over + under).unwrap_or(0) as u8
    };
    [mix(0), mix(1), mix(2), ((over + under) / 255) as u8]
}

pub(super) type Point = (i32, i32);
